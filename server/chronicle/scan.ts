import type { Database, Db } from "@/db/database";
import { selectStretchEnd } from "@/db/queries/stretches";
import { selectFiltered, type EntryFilter } from "@/db/queries/chronicle";
import type { Position } from "@/db/queries/entries";
import type { Entry } from "@/rules/core/entries/kind";
import { projectEntry } from "@/rules/core/projection/entries";
import { type EntryView, FIRST_SCENE } from "@/rules/core/protocol";
import { upgrade } from "@/rules/core/versions";
import type { Viewer } from "@/rules/core/viewer";
import type { OpenTable } from "@/server/table/open-table";

const BATCH = 250;
/** How many entries one statement looks through, however few of them it finds. */
const STRETCH = 2000;

export interface Reading {
  database: Database;
  table: OpenTable;
  viewer: Viewer;
}

export interface Scope extends Pick<EntryFilter, "kinds" | "pinned" | "holding" | "order"> {
  from?: number | undefined;
  to?: number | undefined;
  sceneId?: string | undefined;
}

/** A viewer's entries, in small batches, so that a long log never holds up other tables. */
export async function* scan(
  { database, table, viewer }: Reading,
  scope: Scope,
  start?: Position,
): AsyncGenerator<EntryView> {
  const { ruleset } = table.state;
  const filter = {
    ...scope,
    campaignId: table.id,
    // The first scene's older entries do not name it.
    naming: scope.sceneId === FIRST_SCENE ? undefined : scope.sceneId,
    reader: { everything: viewer.role === "gm", seatId: viewer.seatId },
    from: Math.min(scope.from ?? 0, table.seq + 1),
    to: Math.min(scope.to ?? table.seq, table.seq),
  };
  for await (const stretch of stretches(database.db, filter, start)) {
    let past = start;
    do {
      const rows = await selectFiltered<Entry>(database.db, stretch, { past, limit: BATCH });
      for (const { body } of rows) {
        const entry = projectEntry(table.state, viewer, upgrade(ruleset.entries, body));
        if (entry && (scope.sceneId ?? entry.sceneId) === entry.sceneId) yield entry;
      }
      past = rows[BATCH - 1];
    } while (past);
  }
}

async function* stretches(
  db: Db,
  filter: EntryFilter,
  start?: Position,
): AsyncGenerator<EntryFilter> {
  const forward = filter.order === "oldest";
  let { from, to } = filter;
  if (start && forward) from = Math.max(from, start.seq);
  else if (start) to = Math.min(to, start.seq);
  while (from <= to) {
    // Pinned entries have an index of their own.
    const end = filter.pinned
      ? undefined
      : await selectStretchEnd(db, { ...filter, from, to }, STRETCH);
    if (end === undefined) return yield { ...filter, from, to };
    yield forward ? { ...filter, from, to: end } : { ...filter, from: end, to };
    if (forward) from = end + 1;
    else to = end - 1;
  }
}
