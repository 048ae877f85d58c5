import { RecordStore, type StoredRecord } from "../records/store";
import type { Ruleset } from "../ruleset";
import {
  type Home,
  kindOf,
  type Move,
  type Peek,
  type Shelf,
  type Upgradable,
  versionOf,
} from "../versions";
import { holderOf, kindsAt, type Piece, piecesOf, putPiece } from "./homes";

const HOMES: Home[] = ["record", "prompt", "standing-order"];

/** A kind at one of its versions. */
type Stage = Move["into"];

/** Runs a ruleset's upgrades over a set of records. It validates nothing. */
export class Upgrader {
  private readonly kinds: Record<Home, ReadonlyMap<string, Upgradable>>;
  private readonly moves: { from: Stage; into: Stage }[];

  constructor(ruleset: Ruleset) {
    this.kinds = {
      record: kindsAt(ruleset, "record"),
      prompt: kindsAt(ruleset, "prompt"),
      "standing-order": kindsAt(ruleset, "standing-order"),
    };
    this.moves = HOMES.flatMap((home) =>
      [...this.kinds[home].values()].flatMap(({ kind, upgrades = [] }) =>
        upgrades.flatMap((step, index) =>
          "into" in step ? { from: { home, kind, version: index + 1 }, into: step.into } : [],
        ),
      ),
    );
  }

  /** The kinds of record whose upgrade depends on other records. */
  get entangled(): Set<string> {
    return new Set(this.moves.flatMap(({ from, into }) => [holderOf(from), holderOf(into)]));
  }

  /** Refuses what a later release wrote. */
  isBehind(stage: Stage): boolean {
    return stage.version < versionOf(kindOf(this.kinds[stage.home], stage));
  }

  isStale(record: Omit<StoredRecord, "rev">): boolean {
    return piecesOf(record).filter((piece) => this.isBehind(piece)).length > 0;
  }

  /** A record that needed nothing is the very same object in the result. */
  run(records: Iterable<StoredRecord>): RecordStore {
    const store = new RecordStore(records);
    const done = new Set<string>();
    for (const home of HOMES) {
      for (const kind of this.kinds[home].values()) {
        this.raise(store, { home, kind: kind.kind, version: versionOf(kind) }, done);
      }
    }
    return store;
  }

  /** Brings a kind up to a version, after the moves into each earlier one have arrived. */
  private raise(store: RecordStore, goal: Stage, done: Set<string>): void {
    const { home, kind } = goal;
    const steps = this.kinds[home].get(kind)?.upgrades?.slice(0, goal.version - 1) ?? [];
    for (const [index, step] of steps.entries()) {
      const stage = { home, kind, version: index + 1 };
      const name = `${home} ${kind} ${stage.version}`;
      if (done.has(name)) continue;
      done.add(name);
      for (const { from, into } of this.moves) {
        if (isAt(into, stage)) this.raise(store, { ...from, version: from.version + 1 }, done);
      }
      if ("into" in step) this.raise(store, step.into, done);
      const shelf = shelfAt(store, "into" in step ? step.into : stage);
      const peek: Peek = (other, id) => store.find(other, id)?.data;
      for (const { id, data: older } of piecesAt(store, stage)) {
        const data = "into" in step ? step.run(older, id, shelf, peek) : step(older);
        putPiece(store, { home, kind, id, version: stage.version + 1, data });
      }
    }
  }
}

const upgraders = new WeakMap<Ruleset, Upgrader>();

export function upgraderOf(ruleset: Ruleset): Upgrader {
  const upgrader = upgraders.get(ruleset) ?? new Upgrader(ruleset);
  upgraders.set(ruleset, upgrader);
  return upgrader;
}

function isAt(found: Stage, { home, kind, version }: Stage): boolean {
  return found.home === home && found.kind === kind && found.version === version;
}

function piecesAt(store: RecordStore, stage: Stage): Piece[] {
  return [...store.all(holderOf(stage))].flatMap(piecesOf).filter((piece) => isAt(piece, stage));
}

function shelfAt(store: RecordStore, stage: Stage): Shelf {
  return {
    ids: () => piecesAt(store, stage).map(({ id }) => id),
    get(id) {
      const holder = store.find(holderOf(stage), id);
      return holder && piecesOf(holder).find((piece) => isAt(piece, stage))?.data;
    },
    set: (id, data) => putPiece(store, { ...stage, id, data }),
  };
}
