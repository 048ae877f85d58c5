import type { Database } from "@/db/database";
import { leaned } from "@/rules/core/projection/lean";
import { projectRecords } from "@/rules/core/projection/records";
import { seats } from "@/rules/core/seats/seat";
import type { Viewer } from "@/rules/core/viewer";
import type { TableSnapshot } from "@/rules/live-protocol";
import { historyFor, RELEASE } from "./history";
import { logPage } from "./log";
import type { OpenTable } from "./open-table";

/**
 * Runs in the campaign's turn, so the table stands still meanwhile. Another process may already
 * have revised one of the entries; that commit's frame then says the same again.
 */
export async function snapshotOf(
  database: Database,
  table: OpenTable,
  viewer: Viewer,
  lean: boolean,
): Promise<TableSnapshot> {
  const { id, name, ruleset, archived, seq, state } = table;
  const seat = viewer.seatId === null ? undefined : state.find(seats, viewer.seatId);
  const snapshot = {
    seq,
    release: RELEASE,
    campaign: { id, name, ruleset, archived },
    viewer,
    seat: seat ? { id: seat.id, name: seat.name, role: seat.role } : null,
    records: projectRecords(state, viewer),
    ...(await logPage(database, table, viewer)),
  };
  if (!lean) return snapshot;
  return { ...leaned(state.ruleset, snapshot), history: await historyFor(database, viewer) };
}
