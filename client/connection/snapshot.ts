import { replicaOf, viewNear } from "@/rules/core/replica";
import type { TableSnapshot } from "@/rules/live-protocol";
import type { TableState } from "./state";

type Known = Pick<TableState, "campaign" | "history" | "replica" | "view" | "older" | "stale">;

export function fromSnapshot(snapshot: TableSnapshot, sceneId?: string): Known {
  const replica = replicaOf(snapshot);
  const view = viewNear(replica.records, snapshot.viewer, sceneId);
  const { campaign, history, next } = snapshot;
  return { campaign, history, replica, view, older: next, stale: 0 };
}

/** A snapshot holds only the latest entries, but a reader further up must not lose their place. */
export function resumed(known: Known, snapshot: TableSnapshot, sceneId?: string): Partial<Known> {
  const { role, seatId } = known.view.viewer;
  if (role !== snapshot.viewer.role || seatId !== snapshot.viewer.seatId)
    return fromSnapshot(snapshot);
  if (snapshot.seq === known.replica.seq && snapshot.history === known.history)
    return { campaign: snapshot.campaign };

  const fresh = fromSnapshot(snapshot, sceneId);
  if (snapshot.next === null) return fresh;
  const oldest = snapshot.entries[0]?.seq ?? 0;
  const earlier = known.replica.entries.filter(({ seq }) => seq < oldest);
  const entries = [...earlier, ...snapshot.entries];
  return { ...fresh, stale: earlier.length, replica: { ...fresh.replica, entries } };
}
