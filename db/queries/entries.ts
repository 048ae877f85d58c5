import type { Database } from "../database";
import type { entries } from "../schema/campaign";

export type EntryRow = typeof entries.$inferSelect;
export type Position = Pick<EntryRow, "seq" | "ordinal">;

/** The fields of an entry that have columns. */
export interface EntryBody {
  id: string;
  kind: string;
  seq: number;
  seatId: string | null;
  audience: "all" | "table" | string[];
  pinned: boolean;
  data: unknown;
}

/** Lower case, ё as е, and nothing that a text column refuses. Fold a query the same way. */
export function foldForSearch(text: string): string {
  return text
    .normalize("NFC")
    .toLowerCase()
    .replaceAll("ё", "е")
    .replace(/[\0\p{Cs}]/gu, " ");
}

function stringsIn(value: unknown, found = new Set<string>()): Set<string> {
  if (typeof value === "string") found.add(value);
  else if (typeof value === "object" && value !== null) {
    for (const part of Object.values(value)) stringsIn(part, found);
  }
  return found;
}

/** Every string in the data, folded. */
export function searchText(data: unknown): string {
  return foldForSearch([...stringsIn(data)].join("\n"));
}

export function entryRow(campaignId: string, entry: EntryBody, ordinal: number): EntryRow {
  const { id, seq, kind, seatId, pinned } = entry;
  const audience = Array.isArray(entry.audience) ? entry.audience : null;
  const search = searchText(entry.data);
  return { campaignId, id, seq, ordinal, kind, seatId, audience, pinned, search, body: entry };
}

export function selectEntries<Body>(
  database: Database,
  campaignId: string,
  ids: readonly string[],
): Promise<(Position & { body: Body })[]> {
  return database.prepared(
    "entries",
    "select seq, ordinal, body from entries where campaign_id = $1 and id = any($2::text[])",
    [campaignId, ids],
  );
}

export interface EntriesWanted {
  before: Position;
  /** Whose audiences to keep; `everything` is for a GM. */
  reader: { everything: boolean; seatId: string | null };
  limit: number;
}

/** Newest first. */
export function selectEntriesBefore<Body>(
  database: Database,
  campaignId: string,
  { before, reader, limit }: EntriesWanted,
): Promise<(Position & { body: Body })[]> {
  return database.prepared(
    "entries-before",
    `select seq, ordinal, body from entries
     where campaign_id = $1 and (seq, ordinal) < ($2::int, $3::int)
       and ($4::boolean or audience is null or $5::text = any(audience))
     order by seq desc, ordinal desc limit $6::int`,
    [campaignId, before.seq, before.ordinal, reader.everything, reader.seatId, limit],
  );
}
