import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Database } from "@/db/database";
import { projectRecords } from "@/rules/core/projection/records";
import { seats } from "@/rules/core/seats/seat";
import type { Viewer } from "@/rules/core/viewer";
import type { TableSnapshot } from "@/rules/live-protocol";
import { PACKAGE_ROOT } from "@/server/paths";
import { logPage } from "./log";
import type { OpenTable } from "./open-table";

/** A digest of the pages' sources, so that processes built apart from one release agree. */
const PAGES_STAMP = join(PACKAGE_ROOT, ".next", "sources.sha256");
const RELEASE = existsSync(PAGES_STAMP) ? readFileSync(PAGES_STAMP, "utf8").slice(0, 16) : "dev";

/**
 * Runs in the campaign's turn, so the table stands still meanwhile. Another process may already
 * have revised one of the entries; that commit's frame then says the same again.
 */
export async function snapshotOf(
  database: Database,
  table: OpenTable,
  viewer: Viewer,
): Promise<TableSnapshot> {
  const { id, name, ruleset, archived, seq, state } = table;
  const seat = viewer.seatId === null ? undefined : state.find(seats, viewer.seatId);
  return {
    seq,
    release: RELEASE,
    campaign: { id, name, ruleset, archived },
    viewer,
    seat: seat ? { id: seat.id, name: seat.name, role: seat.role } : null,
    records: projectRecords(state, viewer),
    ...(await logPage(database, table, viewer)),
  };
}
