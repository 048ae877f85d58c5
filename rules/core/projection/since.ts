import type { Decision } from "../decide";
import type { Frame, RecordKey } from "../protocol";
import type { Reader } from "../records/reader";
import { needsSnapshot } from "../scenes/scene";
import { seats } from "../seats/seat";
import type { Viewer } from "../viewer";
import { framesOf } from "./frame";

function endToEnd<Change extends { before: unknown }>(
  changes: readonly Change[],
  keyOf: (change: Change) => string,
): Change[] {
  const merged = new Map<string, Change>();
  for (const change of changes) {
    const { before } = merged.get(keyOf(change)) ?? change;
    merged.set(keyOf(change), { ...change, before });
  }
  return [...merged.values()];
}

/** Commits that followed one another, as if they had been one. What came and went leaves no trace. */
export function asOne(decisions: readonly Decision[]): Decision {
  return {
    changes: endToEnd(
      decisions.flatMap(({ changes }) => changes),
      ({ kind, id }) => `${kind} ${id}`,
    ),
    entries: endToEnd(
      decisions.flatMap(({ entries }) => entries),
      ({ after }) => after.id,
    ),
  };
}

/** `watches` is written for one command's changes, so a longer span compares every view. */
function everyRecord({ ruleset, records }: Reader, { changes }: Decision): RecordKey[] {
  const standing = [...ruleset.records.keys()].flatMap((kind) => [...records.all(kind)]);
  return [...standing, ...changes.filter(({ after }) => after === null)];
}

/**
 * The difference between a viewer's views before all that they `missed` and now, where the reader
 * stands. Null if they need a snapshot, as entries that did not change may look different to them.
 */
export function frameSince(
  reader: Reader,
  missed: Decision & { seq: number },
  viewer: Viewer,
): Frame | null {
  const { seq, changes } = missed;
  const reseated = changes.some(({ kind, id }) => kind === seats.kind && id === viewer.seatId);
  if (reseated || needsSnapshot(changes)) return null;
  const keys = changes.length > 0 ? everyRecord(reader, missed) : [];
  const nothing = { seq, records: [], removed: [], entries: [], revised: [] };
  return framesOf(reader, missed, keys)(viewer) ?? nothing;
}
