import { foldForSearch } from "@/db/queries/entries";
import type { MessageTree } from "@/server/messages";

const MOST_WORDS = 8;
/** A shorter word is part of too many messages to mean any of them. */
const SHORTEST_FOR_CODES = 3;
const ICU_SYNTAX = /\{\w+(?:\}|, \w+,?)|\b(?:one|few|many|other) (?=\{)/g;
const ID_FIELD = /^id$|Ids?$/;

/** One word of a query. An entry stores codes, so "scratch" also answers to «царапина». */
export interface Term {
  word: string;
  codes: string[];
}

/** Each message's own name, which is the code that an entry would hold, with its folded words. */
export type Glossary = [code: string, words: string][];

export function glossaryOf(tree: MessageTree): Glossary {
  return Object.entries(tree).flatMap(([name, value]): Glossary => {
    if (typeof value !== "string") return name === "refusal" ? [] : glossaryOf(value);
    return [[foldForSearch(name), foldForSearch(value.replace(ICU_SYNTAX, " "))]];
  });
}

export function termsOf(query: string, glossary: Glossary): Term[] {
  const words = new Set(foldForSearch(query).split(/\s+/).filter(Boolean));
  return [...words].slice(0, MOST_WORDS).map((word) => {
    const meant =
      word.length < SHORTEST_FOR_CODES ? [] : glossary.filter(([, text]) => text.includes(word));
    return { word, codes: [...new Set(meant.map(([code]) => code))] };
  });
}

function stringsOf(value: unknown): string[] {
  if (typeof value === "string") return [foldForSearch(value)];
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([field, part]) =>
    ID_FIELD.test(field) ? [] : stringsOf(part),
  );
}

/** Takes an entry's view, so that a search can tell nothing that the log does not. */
export function matches(view: unknown, terms: readonly Term[]): boolean {
  const strings = terms.length > 0 ? stringsOf(view) : [];
  return terms.every(({ word, codes }) =>
    strings.some((text) => text.includes(word) || codes.includes(text)),
  );
}
