import type { Decision } from "../decide";
import { sameJson } from "../json";
import type { Frame, RecordKey } from "../protocol";
import { Reader } from "../records/reader";
import { Overlay, type RecordChange } from "../records/store";
import { whereabouts } from "../scenes/whereabouts";
import type { Viewer } from "../viewer";
import { projectEntry } from "./entries";
import { projectRecord } from "./records";

/** The changed records, and those whose views look at them. */
function affected(after: Reader, changes: readonly RecordChange[]): RecordKey[] {
  const keys: RecordKey[] = [...changes];
  const seatsMoved = changes.some(({ kind }) => kind === whereabouts.kind);
  for (const kind of after.ruleset.records.values()) {
    if (!kind.watches && !(seatsMoved && (kind.sceneOf || kind.perScene))) continue;
    const hits = changes.map((change) => seatsMoved || (kind.watches?.(change, after) ?? false));
    const ids = new Set(
      hits.includes(true)
        ? Array.from(after.records.all(kind.kind), ({ id }) => id)
        : hits.flatMap((hit) => (Array.isArray(hit) ? hit : [])),
    );
    for (const change of changes) if (change.kind === kind.kind) ids.delete(change.id);
    for (const id of ids) keys.push({ kind: kind.kind, id });
  }
  return keys;
}

/**
 * Makes each viewer's frame for a commit, or null where the commit changed nothing that they see.
 * The reader may stand just before the commit or just after it.
 */
export function framesOf(
  { ruleset, records }: Reader,
  { seq, changes, entries }: Decision & { seq: number },
  compared?: readonly RecordKey[],
): (viewer: Viewer) => Frame | null {
  const before = new Reader(ruleset, Overlay.at("before", changes, records));
  const after = new Reader(ruleset, Overlay.at("after", changes, records));
  const keys = compared ?? affected(after, changes);

  return (viewer) => {
    const frame: Frame = { seq, records: [], removed: [], entries: [], revised: [] };
    for (const { kind, id } of keys) {
      const was = projectRecord(before, viewer, before.records.find(kind, id));
      const view = projectRecord(after, viewer, after.records.find(kind, id));
      if (sameJson(was, view)) continue;
      if (view === undefined) frame.removed.push({ kind, id });
      else frame.records.push({ kind, id, view });
    }
    for (const change of entries) {
      const entry = projectEntry(after, viewer, change.after);
      if (!entry) continue;
      if (!change.before) frame.entries.push(entry);
      else if (!sameJson(projectEntry(after, viewer, change.before), entry)) {
        frame.revised.push(entry);
      }
    }
    const parts = [frame.records, frame.removed, frame.entries, frame.revised];
    return parts.some((part) => part.length > 0) ? frame : null;
  };
}
