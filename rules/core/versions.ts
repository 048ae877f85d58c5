import type { z } from "zod";
import { refuse } from "./refusal";

/** Gives the same data in its next shape. It must not change what it is given. */
export type Reshape = (older: unknown) => unknown;

/** Where a kind's data is kept: as records, in open prompts, or among standing orders. */
export type Home = "record" | "prompt" | "standing-order";

/** One kind's data by id: a record's, a prompt's, or that of a standing order's character. */
export interface Shelf {
  ids(): string[];
  get(id: string): unknown;
  /** Undefined removes it. Among prompts it takes the id of an open one, whose kind it changes. */
  set(id: string, data: unknown): void;
}

/** Another record's data, of whatever version, if it is at hand. Rely on it only for a label. */
export type Peek = (kind: string, id: string) => unknown;

/** An upgrade that hands data to another kind, which gets it in the shape of one of its versions. */
export interface Move {
  readonly into: { readonly home: Home; readonly kind: string; readonly version: number };
  /** Returns what stays behind, or undefined if nothing does. */
  run(older: unknown, id: string, into: Shelf, peek: Peek): unknown;
}

export interface Upgradable<Upgrade = Reshape | Move> {
  readonly kind: string;
  /** The first turns version 1 into version 2, and so on. Released ones never change. */
  readonly upgrades?: readonly Upgrade[] | undefined;
}

/** A kind that no rule uses any more. Its last upgrade moves its data away. */
export interface Retired extends Upgradable {
  readonly home: Home;
}

/** Something stored as JSON. Its version is one more than the number of its upgrades. */
export interface Versioned<Data = unknown, Upgrade = Reshape | Move> extends Upgradable<Upgrade> {
  readonly schema: z.ZodType<Data>;
}

interface Stored {
  kind: string;
  version: number;
  data: unknown;
}

export function versionOf(kind: Upgradable): number {
  return (kind.upgrades?.length ?? 0) + 1;
}

/** The kind of some stored data, which a later release may have written. */
export function kindOf<Kind extends Upgradable>(
  kinds: ReadonlyMap<string, Kind>,
  stored: Omit<Stored, "data">,
): Kind {
  const kind = kinds.get(stored.kind);
  if (!kind || stored.version > versionOf(kind)) refuse("newer-data", { kind: stored.kind });
  return kind;
}

export function validated<Given extends Stored>(kind: Versioned, stored: Given): Given {
  const parsed = kind.schema.safeParse(stored.data);
  if (!parsed.success) {
    const field = parsed.error.issues[0]?.path.join(".") ?? "";
    refuse("damaged-data", { kind: stored.kind, field });
  }
  return { ...stored, data: parsed.data };
}

/** Upgrades and validates what is read one piece at a time, as entries and sequels are. */
export function upgrade<Given extends Stored>(
  kinds: ReadonlyMap<string, Versioned<unknown, Reshape>>,
  stored: Given,
): Given {
  const kind = kindOf(kinds, stored);
  const steps = kind.upgrades?.slice(stored.version - 1) ?? [];
  const data = steps.reduce((older, step) => step(older), stored.data);
  return validated(kind, { ...stored, version: versionOf(kind), data });
}
