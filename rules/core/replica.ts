import type { EntryView, Frame, RecordView, Snapshot } from "./protocol";
import { FIRST_SCENE } from "./protocol";
import { ownScenes } from "./scenes/lookup";
import { sceneIn, type View, viewOver } from "./view";
import type { Viewer } from "./viewer";

type Shelf = ReadonlyMap<string, unknown>;

/** A client's copy of its views. A frame makes a new one that shares whatever did not change. */
export interface Replica {
  seq: number;
  records: ReadonlyMap<string, Shelf>;
  entries: readonly EntryView[];
}

export function replicaOf(snapshot: Snapshot): Replica {
  const records = withRecords(new Map(), snapshot.records);
  return { seq: snapshot.seq, records, entries: snapshot.entries };
}

export function applyFrame(replica: Replica, frame: Frame): Replica {
  if (frame.seq <= replica.seq) return replica;
  const removals = frame.removed.map((key) => ({ ...key, view: undefined }));
  return {
    seq: frame.seq,
    records: withRecords(replica.records, [...frame.records, ...removals]),
    entries: withEntries(replica.entries, frame),
  };
}

function withRecords(records: Replica["records"], changed: RecordView[]): Replica["records"] {
  if (changed.length === 0) return records;
  const copies = new Map<string, Map<string, unknown>>();
  for (const { kind, id, view } of changed) {
    const shelf = copies.get(kind) ?? new Map(records.get(kind));
    copies.set(kind, shelf);
    if (view === undefined) shelf.delete(id);
    else shelf.set(id, view);
  }
  return new Map([...records, ...copies]);
}

function withEntries(entries: readonly EntryView[], frame: Frame): readonly EntryView[] {
  if (frame.entries.length === 0 && frame.revised.length === 0) return entries;
  const revised = new Map(frame.revised.map((entry) => [entry.id, entry]));
  const kept = entries.map((entry) => revised.get(entry.id) ?? entry);
  // A revision can show an entry for the first time, as words do a post. It leads its commit.
  for (const entry of frame.revised) {
    if (kept.includes(entry) || entry.seq < (kept[0]?.seq ?? 0)) continue;
    const place = kept.findIndex(({ seq }) => seq >= entry.seq);
    kept.splice(place < 0 ? kept.length : place, 0, entry);
  }
  return [...kept, ...frame.entries];
}

const NOTHING: readonly unknown[] = [];
const lists = new WeakMap<Shelf, Map<string | null, readonly unknown[]>>();

/** `all` returns the same array until a record of that kind changes. */
export function viewOfReplica(
  records: Replica["records"],
  viewer: Viewer,
  sceneId: string,
  confined = true,
): View {
  const lens = confined ? sceneId : null;
  const isHere = (view: unknown): boolean => !confined || (sceneIn(view) ?? sceneId) === sceneId;
  return viewOver(viewer, {
    sceneId: () => sceneId,
    at: (other) => viewOfReplica(records, viewer, other ?? sceneId, other !== null),
    find(kind, id) {
      const view = records.get(kind)?.get(id);
      return isHere(view) ? view : undefined;
    },
    all(kind) {
      const shelf = records.get(kind);
      if (!shelf) return NOTHING;
      const made = lists.get(shelf) ?? new Map<string | null, readonly unknown[]>();
      const list = made.get(lens) ?? [...shelf.values()].filter(isHere);
      lists.set(shelf, made.set(lens, list));
      return list;
    },
  });
}

/** Looks at the wanted scene if the viewer is in it, and else at the first that they are in. */
export function viewNear(records: Replica["records"], viewer: Viewer, wanted?: string): View {
  const sceneIds = ownScenes(viewOfReplica(records, viewer, FIRST_SCENE));
  const sceneId = sceneIds.find((id) => id === wanted) ?? sceneIds[0] ?? FIRST_SCENE;
  return viewOfReplica(records, viewer, sceneId);
}
