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
  /** Not everyone at the table sees it. */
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
