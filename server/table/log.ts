import type { Database } from "@/db/database";
import { selectEntries, selectEntriesBefore, type Position } from "@/db/queries/entries";
import type { Entry } from "@/rules/core/entries/kind";
import { projectEntry } from "@/rules/core/projection/entries";
import type { EntryView } from "@/rules/core/protocol";
import { refuse } from "@/rules/core/refusal";
import { upgrade } from "@/rules/core/versions";
import type { Viewer } from "@/rules/core/viewer";
import { isStorable } from "./ids";
import type { OpenTable } from "./open-table";

export const PAGE = { usual: 50, most: 200 } as const;

export interface LogPage {
  /** Oldest first. */
  entries: EntryView[];
  /** The id of the oldest of them, if there are older ones still. */
  next: string | null;
}

export async function loadEntries(
  database: Database,
  table: OpenTable,
  ids: readonly string[],
): Promise<Entry[]> {
  const rows = await selectEntries<Entry>(database, table.id, ids.filter(isStorable));
  return rows.map(({ body }) => upgrade(table.state.ruleset.entries, body));
}

export async function positionOf(
  database: Database,
  table: OpenTable,
  id: string,
): Promise<Position> {
  const [row] = await selectEntries(database, table.id, [id].filter(isStorable));
  return row ?? refuse("no-such-entry", {}, "missing");
}

/** The entries that a viewer sees before a given one, or else up to the table's latest commit. */
export async function logPage(
  database: Database,
  table: OpenTable,
  viewer: Viewer,
  { before: cursor, limit = PAGE.usual }: { before?: string | null; limit?: number } = {},
): Promise<LogPage> {
  const { ruleset } = table.state;
  const reader = { everything: viewer.role === "gm", seatId: viewer.seatId };
  let before: Position | undefined = cursor
    ? await positionOf(database, table, cursor)
    : { seq: table.seq + 1, ordinal: 0 };

  // One more than the page tells whether there is another. A kind may hide an entry from its
  // audience, so a single query can come up short.
  const found: EntryView[] = [];
  while (before && found.length <= limit) {
    const wanted = { before, reader, limit: limit + 1 };
    const rows: (Position & { body: Entry })[] = await selectEntriesBefore(
      database,
      table.id,
      wanted,
    );
    for (const { body } of rows) {
      const entry = projectEntry(table.state, viewer, upgrade(ruleset.entries, body));
      if (entry) found.push(entry);
    }
    before = rows[limit];
  }
  const entries = found.slice(0, limit).reverse();
  return { entries, next: found.length > limit ? (entries[0]?.id ?? null) : null };
}
