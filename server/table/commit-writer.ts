import type { Database } from "@/db/database";
import { insertCommits, type NewCommit } from "@/db/queries/commits";
import { errorCode } from "@/db/setup-error";

const MOST_AT_ONCE = 64;
/** A statement that takes longer, as one that waits for a lock does, no longer holds up the next. */
const PATIENCE_MS = 25;
/** SQLSTATE: bad data, a broken constraint, a deadlock, a limit. The statement was rolled back. */
const ROLLED_BACK = /^(22|23|40|54)...$/;

interface Waiting {
  commit: NewCommit;
  settle: (written: boolean | Promise<boolean>) => void;
}

/** Commits that come while a statement is under way share the next one, and its wait for the disk. */
export class CommitWriter {
  private readonly waiting: Waiting[] = [];
  private busy = false;

  constructor(private readonly database: Database) {}

  /**
   * Resolves once the commit is durable; or with false, and nothing written, if its campaign has
   * moved on or its key is taken. A campaign has one commit here at a time.
   */
  write(commit: NewCommit): Promise<boolean> {
    return new Promise((settle) => {
      this.waiting.push({ commit, settle });
      if (!this.busy) this.next();
    });
  }

  private next(): void {
    const batch = this.waiting.splice(0, MOST_AT_ONCE);
    this.busy = batch.length > 0;
    if (!this.busy) return;

    let released = false;
    const release = (): void => {
      if (released) return;
      released = true;
      clearTimeout(timer);
      this.next();
    };
    const commits = batch.map(({ commit }) => commit);
    const moved = insertCommits(this.database, commits);
    const timer = setTimeout(release, PATIENCE_MS);
    moved.then(release, release);
    for (const { commit, settle } of batch) {
      settle(batch.length === 1 ? isAmong(commit, moved) : this.orAlone(commit, moved));
    }
  }

  /** Neither another campaign's fault nor a lock may fail a commit, so it is then tried by itself. */
  private async orAlone(commit: NewCommit, moved: Promise<string[]>): Promise<boolean> {
    try {
      if (await isAmong(commit, moved)) return true;
    } catch (error) {
      if (!ROLLED_BACK.test(errorCode(error) ?? "")) throw error;
    }
    return isAmong(commit, insertCommits(this.database, [commit]));
  }
}

async function isAmong({ campaignId }: NewCommit, moved: Promise<string[]>): Promise<boolean> {
  return (await moved).includes(campaignId);
}
