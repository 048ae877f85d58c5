import type { Shelf } from "../versions";
import { isObject } from "../json";
import { bytesOf } from "./digest";
import { aliasesOf } from "./front-matter";
import { freePath, pathKey } from "./paths";

/** Where the notes and the handouts of release 0.1.0 send their text. */
export const INTO_PAGES = { home: "record", kind: "page", version: 1 } as const;

const LONGEST_OPENING = 40;

/** A name for a text that has none: its first words. */
export function openingOf(text: string): string {
  const line = /[\p{L}\p{N}][^\n.!?]{0,200}/u.exec(text)?.[0].replace(/[*_~`]/g, "") ?? "";
  return line.length > LONGEST_OPENING ? line.slice(0, LONGEST_OPENING).replace(/ \S*$/, "") : line;
}

const takenPaths = new WeakMap<Shelf, Set<string>>();

interface Arrival {
  id: string;
  name: string;
  text: string;
  subject: string | null;
  handoutId: string | null;
}

export function shelvePage(into: Shelf, { name, ...page }: Arrival): void {
  const keyOf = (data: unknown): string => pathKey(isObject(data) ? String(data.path) : "");
  const taken = takenPaths.get(into) ?? new Set(into.ids().map((id) => keyOf(into.get(id))));
  const path = freePath(name, (key) => taken.has(key));
  takenPaths.set(into, taken.add(pathKey(path)));
  const { text } = page;
  const derived = { bytes: bytesOf(text), aliases: aliasesOf(text) };
  into.set(page.id, { ...page, ...derived, path, revision: 1, source: null });
}
