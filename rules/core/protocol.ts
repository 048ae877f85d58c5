/** What leaves the server. Only the projections make these. */

export interface RecordKey {
  kind: string;
  id: string;
}

export interface RecordView extends RecordKey {
  view: unknown;
}

export interface EntryView<Shown = unknown> {
  id: string;
  kind: string;
  /** The commit that first wrote it. */
  seq: number;
  /** Milliseconds since 1970. */
  at: number;
  /** Where it happened; null for what is said to the whole table. */
  sceneId: string | null;
  /** Only some of those who are there see it. */
  secret: boolean;
  struck: boolean;
  pinned: boolean;
  view: Shown;
}

export interface Snapshot {
  seq: number;
  records: RecordView[];
  /** The latest entries, oldest first. */
  entries: EntryView[];
}

/** The difference that one commit made to one viewer's views. */
export interface Frame {
  seq: number;
  records: RecordView[];
  removed: RecordKey[];
  entries: EntryView[];
  /** Earlier entries that changed; each keeps its place in the log. */
  revised: EntryView[];
}

export const SINGLETON_ID = "only";
/**
 * The scene that a campaign starts with. A scene's own singletons are stored under its id,
 * so this equals `SINGLETON_ID`: what a campaign held before it had scenes belongs to the first.
 */
export const FIRST_SCENE = "only";
