import type { Collection } from "../records/kind";
import type { Reader } from "../records/reader";

export interface PrepContext {
  reader: Reader;
  /** The NPCs who go along, into the library. */
  npcIds: ReadonlySet<string>;
}

export interface Carried {
  readonly kind: string;
  take(context: PrepContext): { id: string }[];
}

/**
 * Lets a kind's records go into a new campaign, or a file for another GM. `fresh` gives one with no
 * trace of play, or null if it is not prep. A kind that no topic lists in its `prep` stays behind.
 */
export function carry<Data extends { id: string }>(
  kind: Collection<string, Data>,
  fresh: (data: Data, context: PrepContext) => NoInfer<Data> | null = (data) => data,
): Carried {
  return {
    kind: kind.kind,
    take: (context) => context.reader.all(kind).flatMap((data) => fresh(data, context) ?? []),
  };
}
