import type { ViewOf } from "../records/kind";
import type { Words } from "../words";
import type { EntryKind } from "./kind";

/** What an entry says, as plain text: for search, downloads, screen readers and notices. */
export type Wording = Readonly<Record<string, (shown: never, words: Words) => string>>;

/** One kind's part of a `Wording`. The kind is named by its type, so the browser loads no schema. */
export function worded<Kind extends EntryKind>(
  kind: Kind["kind"],
  text: (shown: ViewOf<Kind>, words: Words) => string,
): Wording {
  return { [kind]: text };
}

/** A kind's function is only ever given that kind's view, which is what the cast rests on. */
export function textOf(
  wording: Wording,
  { kind, view }: { kind: string; view?: unknown },
  words: Words,
): string {
  return wording[kind]?.((view ?? {}) as never, words) ?? words.t("log.unreadable");
}
