import type { Reshape, Versioned } from "../versions";
import type { Viewer } from "../viewer";

/** Who sees an entry besides the GMs: all in its scene, the whole table, or these seats. */
export type Audience = "all" | "table" | string[];
export const GMS_ONLY: Audience = [];

export interface Entry {
  id: string;
  kind: string;
  version: number;
  /** The commit that first wrote it. */
  seq: number;
  at: number;
  /** The seat whose command wrote it. No view carries this. */
  seatId: string | null;
  actionId: string | null;
  audience: Audience;
  /** Absent for the first scene. */
  sceneId?: string | undefined;
  /** Who was in its scene, if some of the party were not. It narrows "all" until the scene is opened. */
  witnesses?: string[] | undefined;
  struck: boolean;
  pinned: boolean;
  data: unknown;
}

/** A new entry has no `before`. */
export interface EntryChange {
  before: Entry | null;
  after: Entry;
}

/** Faces that a person rolled in the open, for the dice statistics. */
export interface Thrown {
  seatId: string | null;
  sides: number;
  faces: number[];
}

export interface EntryKind<
  Name extends string = string,
  Data = unknown,
  Shown = unknown,
> extends Versioned<Data, Reshape> {
  readonly kind: Name;
  /** The allow-list, for a viewer within the audience. Null leaves no trace. */
  view(data: Data, viewer: Viewer, struck?: boolean): Shown | null;
  /** Takes the view, so that the statistics can tell nothing that the log does not. */
  thrown?(shown: Shown): Thrown[];
  /** Set for what undo never strikes out. */
  readonly survivesUndo?: true;
  /** Set where the sender chooses the seats. Otherwise they are those of the characters in it. */
  readonly addressed?: true;
}

export function defineEntry<const Name extends string, Data, Shown>(
  kind: EntryKind<Name, Data, Shown>,
): EntryKind<Name, Data, Shown> {
  return kind;
}
