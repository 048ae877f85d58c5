import type { Database } from "@/db/database";
import { selectCommitsAfter } from "@/db/queries/commits";
import type { Position } from "@/db/queries/entries";
import { findImage, listImages } from "@/db/queries/images";
import { countEntries, selectEntriesAfter } from "@/db/queries/transfer";
import type { Decision } from "@/rules/core/decide";
import type { StoredRecord } from "@/rules/core/records/store";
import { refuse } from "@/rules/core/refusal";
import { knocks } from "@/rules/core/seats/knock";
import { seats } from "@/rules/core/seats/seat";
import type { OpenTable } from "@/server/table/open-table";
import { VERSION } from "@/server/version";
import { FILE_LIMITS, FORMAT, FORMAT_VERSION, type Header, weightOf } from "./campaign-file";

const ENTRIES_AT_ONCE = 250;

export interface CampaignExport {
  readonly name: string;
  /** How many lines there will be, for a progress bar. */
  readonly length: number;
  readonly lines: AsyncIterable<unknown>;
}

/** The campaign as of its present commit. Call it while the table is held; play may then go on. */
export async function exportCampaign(
  database: Database,
  table: OpenTable,
  seatId: string,
): Promise<CampaignExport> {
  const { id, name, ruleset, seq } = table;
  const header: Header = { name, ruleset, seq, seatId };
  const records = unclaimedRecords(table);
  if (records.reduce((sum, record) => sum + weightOf(record), 0) > FILE_LIMITS.recordBytes) {
    refuse("too-large-to-export", { limit: FILE_LIMITS.recordBytes / 2 ** 20 }, "conflict");
  }
  const images = await listImages(database.db, id);
  const length = records.length + (await countEntries(database.db, id, seq)) + images.length;

  async function* body(): AsyncGenerator<unknown> {
    for (const record of records) yield { line: "record", record };
    for await (const entry of entriesAsOf(database, id, seq)) yield { line: "entry", entry };
    for (const image of images) {
      const webp = (await findImage(database.db, id, image.id, "full"))?.toString("base64");
      // One that has gone meanwhile was no longer in use.
      if (webp !== undefined) yield { line: "image", id: image.id, seatId: image.seatId, webp };
    }
  }
  return campaignFile(header, length, body());
}

/** Puts the first and the last line round a body of about `length` lines. */
export function campaignFile(
  header: Header,
  length: number,
  body: AsyncIterable<unknown>,
): CampaignExport {
  async function* whole(): AsyncGenerator<unknown> {
    const exportedAt = new Date().toISOString();
    yield { format: FORMAT, version: FORMAT_VERSION, release: VERSION, exportedAt, ...header };
    let lines = 2;
    for await (const line of body) {
      lines += 1;
      yield line;
    }
    yield { line: "end", lines };
  }
  return { name: header.name, length: length + 2, lines: whole() };
}

/** Accounts belong to the server, so seats travel without them, and a request to join lapses. */
function unclaimedRecords({ state }: OpenTable): StoredRecord[] {
  return [...state.ruleset.records.keys()]
    .filter((kind) => kind !== knocks.kind)
    .flatMap((kind) => [...state.records.all(kind)])
    .map((record) => {
      if (record.kind !== seats.kind) return record;
      const seat = state.get(seats, record.id);
      const status = seat.status === "pending" ? "removed" : seat.status;
      return { ...record, data: { ...seat, status, accountIds: [] } };
    });
}

/**
 * A transaction would stop the embedded database for the whole download. Instead, an entry that
 * a later commit has revised is taken from that commit's record of how it stood before.
 */
async function* entriesAsOf(database: Database, id: string, upTo: number): AsyncGenerator<unknown> {
  const unrevised = new Map<string, unknown>();
  let heard = upTo;
  let after: Position | undefined = { seq: -1, ordinal: 0 };
  while (after !== undefined) {
    const rows = await selectEntriesAfter(database.db, id, { after, upTo, limit: ENTRIES_AT_ONCE });
    let commits;
    do {
      commits = await selectCommitsAfter<Decision>(database, id, heard, 100);
      for (const { before } of commits.flatMap(({ body }) => body?.entries ?? [])) {
        if (before !== null && !unrevised.has(before.id)) unrevised.set(before.id, before);
      }
      heard = commits.at(-1)?.seq ?? heard;
    } while (commits.length === 100);
    for (const row of rows) yield unrevised.get(row.id) ?? row.body;
    after = rows[ENTRIES_AT_ONCE - 1];
  }
}
