import type { Dice } from "@/rules/dice/dice";
import { Journal, type LoadedEntries } from "./entries/journal";
import type { Audience, Entry, EntryChange, EntryKind } from "./entries/kind";
import { copyJson } from "./json";
import type { Phrase } from "./phrase";
import { viewFor } from "./projection/records";
import type { RecordKey } from "./protocol";
import { FIRST_SCENE } from "./protocol";
import type { Collection, Singleton } from "./records/kind";
import { Reader } from "./records/reader";
import { Overlay, type RecordChange, type Records } from "./records/store";
import { refuse } from "./refusal";
import type { Ruleset } from "./ruleset";
import { versionOf } from "./versions";
import type { View } from "./view";
import { ANY_GM, type Viewer } from "./viewer";

/** Lets one topic react to another within a commit, with no import pointing back. */
export interface GameEvent<Payload> {
  readonly name: string;
  /** Never set: it only carries the type. */
  readonly payload?: Payload;
}

export interface Listener<Payload = unknown> {
  readonly event: string;
  hear(tx: Transaction, payload: Payload): void;
}

/** The last step of every action, for what must hold however the action went. */
export const actionEnding: GameEvent<null> = { name: "action-ending" };
/** Follows it, for what only takes note of how the action went, and is undone with it. */
export const actionEnded: GameEvent<null> = { name: "action-ended" };

/** Everything from outside that a command depends on. */
export interface Circumstances {
  ruleset: Ruleset;
  records: Records;
  /** The number that this commit will have. */
  seq: number;
  /** Who sent the command. The server itself is a GM with no seat. */
  sender: Viewer;
  /** The scene that the sender was looking at. */
  sceneId?: string | undefined;
  now: number;
  dice: Dice;
  newId: () => string;
}

/** What a commit had done by some point. */
export interface Progress {
  id: string;
  changes: RecordChange[];
  entries: EntryChange[];
  /** The strand that goes on from there. */
  strand: string | undefined;
}

/** The part of a commit that is an action. What comes before or after it survives undo. */
interface Acting {
  id: string;
  label: Phrase | null;
  from: RecordChange[];
  to: RecordChange[];
}

/** One command being decided. It collects changes; what it read stays as it was. */
export class Transaction extends Reader {
  readonly seq: number;
  readonly sender: Viewer;
  readonly now: number;
  readonly dice: Dice;
  readonly newId: () => string;
  readonly journal: Journal;
  /** The GM's view, kept current, for the functions that the browser also calls to preview. */
  readonly view: View;
  /** The action that this commit belongs to, if any. */
  action: Acting | null = null;
  /** Points in this commit that a ruling may later go back to. */
  readonly checkpoints: Progress[] = [];
  /** Names what is now happening apart from the rest of the action, if anything is. */
  strand: string | undefined;
  /** The fields that the action could not have been taken without. */
  readonly premises: (RecordKey & { path: string[] })[] = [];
  /** The scenes that the command has acted in. */
  readonly scenesEntered = new Set<string>();
  declare readonly records: Overlay;

  constructor(circumstances: Circumstances, entries: LoadedEntries) {
    super(circumstances.ruleset, new Overlay(circumstances.records));
    this.seq = circumstances.seq;
    this.sender = circumstances.sender;
    this.now = circumstances.now;
    this.dice = circumstances.dice;
    this.newId = circumstances.newId;
    this.journal = new Journal(entries);
    this.view = this.seenBy(ANY_GM);
  }

  get byGm(): boolean {
    return this.sender.role === "gm";
  }

  /** Runs a part of the command in a scene, and confined to it. */
  inScene<Result>(sceneId: string, run: () => Result): Result {
    this.scenesEntered.add(sceneId);
    return this.looking(sceneId, true, run);
  }

  /** For what the rules let travel. Entries and prompts still arise in the present scene. */
  acrossScenes<Result>(run: () => Result): Result {
    return this.looking(this.sceneId, false, run);
  }

  private looking<Result>(sceneId: string, confined: boolean, run: () => Result): Result {
    const before = { sceneId: this.sceneId, confined: this.confined };
    Object.assign(this, { sceneId, confined });
    try {
      return run();
    } finally {
      Object.assign(this, before);
    }
  }

  /** Makes what `run` changes undoable: as a new action, or as more of the one with this id. */
  act(run: () => Phrase | null, id?: string | null): void {
    const from = this.action?.from ?? this.records.changes();
    const action = (this.action ??= { id: id ?? this.newId(), label: null, from, to: from });
    const label = run();
    this.emit(actionEnding, null);
    this.emit(actionEnded, null);
    action.label ??= label;
    action.to = this.records.changes();
  }

  seenBy(viewer: Viewer): View {
    return viewFor(this, viewer);
  }

  put<Data extends { id: string }>(kind: Collection<string, Data>, data: NoInfer<Data>): Data {
    this.write({ kind: kind.kind, id: data.id }, data);
    return data;
  }

  /** `edit` mutates a copy. It must not change the same record through the transaction meanwhile. */
  update<Data extends { id: string }>(
    kind: Collection<string, Data>,
    id: string,
    edit: (draft: Data) => void,
  ): Data {
    const draft = copyJson(this.get(kind, id));
    edit(draft);
    return this.put(kind, draft);
  }

  remove(kind: Collection, id: string): void {
    this.write({ kind: kind.kind, id }, undefined);
  }

  set<Data>(kind: Singleton<string, Data>, data: NoInfer<Data>): void {
    this.write({ kind: kind.kind, id: this.idOf(kind) }, data);
  }

  change<Data>(kind: Singleton<string, Data>, edit: (draft: Data) => void): Data {
    const draft = copyJson(this.one(kind));
    edit(draft);
    this.set(kind, draft);
    return draft;
  }

  /** Untyped, for undo and the editor of rule tables. Undefined removes the record. */
  write(key: RecordKey, data: unknown): void {
    const kind = this.ruleset.records.get(key.kind);
    if (!kind) throw new Error(`No topic lists the record kind "${key.kind}"`);
    const record = { kind: key.kind, id: key.id, version: versionOf(kind), rev: this.seq, data };
    this.records.set(key, data === undefined ? null : record);
  }

  /** Adds an entry, and returns its id. */
  log<Data>(
    kind: EntryKind<string, Data>,
    data: NoInfer<Data>,
    audience: Audience = "all",
  ): string {
    const id = this.newId();
    this.journal.write({
      id,
      kind: kind.kind,
      version: versionOf(kind),
      seq: this.seq,
      at: this.now,
      seatId: this.sender.seatId,
      actionId: kind.survivesUndo ? null : (this.action?.id ?? null),
      audience,
      ...(this.sceneId !== FIRST_SCENE && { sceneId: this.sceneId }),
      struck: false,
      pinned: false,
      data,
    });
    return id;
  }

  /** Any entry, however old. The journal validated its data, which the cast rests on. */
  entry<Data>(kind: EntryKind<string, Data>, id: string): Entry & { data: Data } {
    const [entry] = this.journal.read([id]);
    if (entry?.kind !== kind.kind) refuse("gone", {}, "missing");
    return { ...entry, data: entry.data as Data };
  }

  /**
   * Carries a card on, in its place in the log. Undo strikes entries out but does not rewind
   * them, so a later action adds its own entry instead of revising an earlier action's.
   */
  revise<Data>(kind: EntryKind<string, Data>, id: string, edit: (draft: Data) => void): Data {
    const entry = this.entry(kind, id);
    const data = copyJson<Data>(entry.data);
    edit(data);
    this.journal.write({ ...entry, data });
    return data;
  }

  emit<Payload>(event: GameEvent<Payload>, payload: NoInfer<Payload>): void {
    for (const listener of this.ruleset.listeners) {
      if (listener.event === event.name) listener.hear(this, payload);
    }
  }
}
