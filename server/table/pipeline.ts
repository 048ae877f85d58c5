import { confirmKey, type CommandKey, type NewCommit } from "@/db/queries/commits";
import { entryRow } from "@/db/queries/entries";
import { decideLoading } from "@/rules/core/decide";
import type { RecordKey } from "@/rules/core/protocol";
import { refuse } from "@/rules/core/refusal";
import type { Viewer } from "@/rules/core/viewer";
import type { Foundation } from "@/server/foundation";
import { noticesOf } from "../notices/raise";
import { CommitWriter } from "./commit-writer";
import { isStorable, newId } from "./ids";
import { loadEntries } from "./log";
import type { Commit, OpenTable } from "./open-table";
import type { Peers } from "./peers";
import type { TableCache } from "./table-cache";

/** A command on its way. Both functions are asked again whenever the table turns out to be behind. */
export interface Submission {
  key(table: OpenTable): CommandKey | null;
  /** Refuses one who may not send it. Null when there is nothing to do. */
  request(
    table: OpenTable,
  ): { sender: Viewer; command: unknown; sceneId?: string | undefined } | null;
}

export interface Outcome {
  table: OpenTable;
  /** The commit that holds the command. */
  seq: number;
}

function rowsOf(table: OpenTable, { seq, ...body }: Commit, key: CommandKey | null): NewCommit {
  const { id: campaignId, unstored } = table;
  const { entries } = body;
  const rewritten = ({ kind, id }: RecordKey): boolean =>
    body.changes.some((change) => change.kind === kind && change.id === id);
  const changes = [...unstored.filter((change) => !rewritten(change)), ...body.changes];
  return {
    campaignId,
    seq,
    key,
    body,
    written: changes.flatMap(({ after }) => after ?? []),
    removed: changes.filter(({ after }) => after === null),
    entries: entries.map(({ after }, ordinal) => entryRow(campaignId, after, ordinal)),
    notices: noticesOf(table.state, body),
  };
}

/** Takes a command from its sender to a durable commit. It runs in the campaign's turn. */
export class Pipeline {
  private readonly writer: CommitWriter;

  constructor(
    private readonly foundation: Foundation,
    private readonly cache: TableCache,
    private readonly peers: Peers,
    private readonly onNotices: () => void,
  ) {
    this.writer = new CommitWriter(foundation.database);
  }

  async run(campaignId: string, submission: Submission): Promise<Outcome> {
    const { cache } = this;
    let table = cache.peek(campaignId) ?? (await cache.reload(campaignId));
    for (;;) {
      const { seq } = table;
      const key = submission.key(table);
      const decided = await this.decide(table, submission, key).then(
        (commit) => ({ commit }),
        (error: unknown) => ({ error, commit: null }),
      );
      if (decided.commit && (await this.write(table, decided.commit, key))) {
        return { table, seq: decided.commit.seq };
      }

      // A refusal stands only if it was made on the latest state, and is not of a retry.
      const stored = await confirmKey(this.foundation.database, campaignId, key);
      table = await cache.catchUp(table, stored?.seq);
      if (stored?.earlier) {
        if (stored.earlier.inputHash !== key?.inputHash) refuse("key-reused", {}, "conflict");
        return { table, seq: stored.earlier.seq };
      }
      if (table.seq !== seq || decided.commit) continue;
      if ("error" in decided) throw decided.error;
      return { table, seq };
    }
  }

  /** Null when there is nothing to store: no change, and no key to remember. */
  private async decide(
    table: OpenTable,
    submission: Submission,
    key: CommandKey | null,
  ): Promise<Commit | null> {
    const request = submission.request(table);
    if (!request) return null;
    const { database, dice } = this.foundation;
    const { ruleset, records } = table.state;
    const seq = table.seq + 1;
    const { changes, entries } = await decideLoading(
      {
        ruleset,
        records,
        seq,
        sender: request.sender,
        sceneId: request.sceneId,
        now: Date.now(),
        dice,
        newId,
      },
      request.command,
      (ids) => loadEntries(database, table, ids),
    );
    if (!changes.every(({ id }) => isStorable(id))) refuse("out-of-bounds", { field: "id" });
    return key || changes.length + entries.length > 0 ? { seq, changes, entries } : null;
  }

  private async write(table: OpenTable, commit: Commit, key: CommandKey | null): Promise<boolean> {
    // By then the statement has been sent, and the database works meanwhile.
    const foretelling = setImmediate(() => this.cache.foretell(table, commit));
    try {
      const rows = rowsOf(table, commit, key);
      if (!(await this.writer.write(rows))) return false;
      if (rows.notices.length > 0) this.onNotices();
    } catch (error) {
      // The statement may have gone through all the same.
      this.cache.evict(table.id);
      throw error;
    } finally {
      clearImmediate(foretelling);
    }
    this.cache.advance(table, commit);
    this.peers.tell({ about: "commit", campaignId: table.id });
    return true;
  }
}
