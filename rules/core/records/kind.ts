import type { Versioned } from "../versions";
import type { Viewer } from "../viewer";
import type { Placed, Reader } from "./reader";
import type { RecordChange } from "./store";

export interface ViewContext {
  viewer: Viewer;
  /** Confined to the scene that the record is in, if it is in one. */
  reader: Reader;
  /** The commit that last changed the record. Show it only if every change is visible. */
  rev: number;
}

export interface RecordKind<Name extends string = string, Data = unknown, Shown = unknown>
  extends Versioned<Data>, Placed<Data> {
  readonly kind: Name;
  /** The allow-list: what this viewer gets, or null for no trace of the record. */
  view(data: Data, context: ViewContext): Shown | null;
  /** What a viewer who is not in the record's scene gets. Without it, no trace. */
  fromAfar?(data: NoInfer<Data>, context: ViewContext): object | null;
  /** What is sent in a view's place to a client that asked for lean ones. */
  lean?(view: NoInfer<Shown>): NoInfer<Shown>;
  /** Required if `view` reads other records: whose views could this change alter? True is all. */
  watches?(change: RecordChange, reader: Reader): boolean | string[];
}

export interface Collection<
  Name extends string = string,
  Data extends { id: string } = { id: string },
  Shown = unknown,
> extends RecordKind<Name, Data, Shown> {
  readonly shape: "collection";
  /** A record that every campaign starts with. */
  readonly first?: Data;
}

/** A record that every campaign, or else every scene, has exactly one of, from its first commit. */
export interface Singleton<
  Name extends string = string,
  Data = unknown,
  Shown = unknown,
> extends RecordKind<Name, Data, Shown> {
  readonly shape: "singleton";
  readonly initial: Data;
}

export type AnyCollection = Collection;
export type AnySingleton = Singleton;
export type ViewOf<Kind extends { view: (...args: never[]) => unknown }> = NonNullable<
  ReturnType<Kind["view"]>
>;

export function defineCollection<const Name extends string, Data extends { id: string }, Shown>(
  kind: RecordKind<Name, Data, Shown> & { first?: NoInfer<Data> },
): Collection<Name, Data, Shown> {
  return { ...kind, shape: "collection" };
}

export function defineSingleton<const Name extends string, Data, Shown>(
  kind: RecordKind<Name, Data, Shown> & { initial: NoInfer<Data> },
): Singleton<Name, Data, Shown> {
  return { ...kind, shape: "singleton" };
}
