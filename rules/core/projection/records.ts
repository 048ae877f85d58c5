import { isObject } from "../json";
import type { RecordView } from "../protocol";
import type { RecordKind } from "../records/kind";
import type { Reader } from "../records/reader";
import type { StoredRecord } from "../records/store";
import { ELSEWHERE } from "../scenes/lookup";
import { isIn } from "../scenes/whereabouts";
import { type View, viewOver } from "../view";
import type { Viewer } from "../viewer";

/** The only way out for a record. Undefined is no trace of it. */
export function projectRecord(
  reader: Reader,
  viewer: Viewer,
  record: StoredRecord | undefined,
): unknown {
  if (!record) return undefined;
  const kind: RecordKind | undefined = reader.ruleset.records.get(record.kind);
  if (!kind || !reader.reaches(kind, record)) return undefined;
  const { data, rev } = record;
  const sceneId = reader.sceneOf(kind, record);
  if (sceneId === null)
    return kind.view(data, { viewer, reader: reader.everywhere, rev }) ?? undefined;

  const context = { viewer, reader: reader.at(sceneId), rev };
  const present = isIn(reader, viewer, sceneId);
  const view = present ? kind.view(data, context) : kind.fromAfar?.(data, context);
  return isObject(view) ? { ...view, sceneId: present ? sceneId : ELSEWHERE } : undefined;
}

function projectKind(reader: Reader, viewer: Viewer, kind: string): RecordView[] {
  return Array.from(reader.records.all(kind), (record) => ({
    kind,
    id: record.id,
    view: projectRecord(reader, viewer, record),
  })).filter(({ view }) => view !== undefined);
}

/** The records of a snapshot. */
export function projectRecords(reader: Reader, viewer: Viewer): RecordView[] {
  return [...reader.ruleset.records.keys()].flatMap((kind) => projectKind(reader, viewer, kind));
}

/** Projects records as they are asked for, so it costs only what is read. */
export function viewFor(reader: Reader, viewer: Viewer): View {
  return viewOver(viewer, {
    sceneId: () => reader.sceneId,
    at: (sceneId) => viewFor(sceneId === null ? reader.everywhere : reader.at(sceneId), viewer),
    find: (kind, id) => projectRecord(reader, viewer, reader.records.find(kind, id)),
    all: (kind) => projectKind(reader, viewer, kind).map(({ view }) => view),
  });
}

export function maySeeImage(reader: Reader, viewer: Viewer, imageId: string): boolean {
  if (viewer.role === "gm") return true;
  const view = viewFor(reader, viewer);
  const { topics } = reader.ruleset;
  const guards = topics.filter((topic) => topic.guardedImages?.(reader).includes(imageId));
  return (guards.length > 0 ? guards : topics).some((topic) =>
    topic.images?.(view).includes(imageId),
  );
}
