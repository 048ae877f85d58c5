import { foldForSearch } from "@/db/queries/entries";
import type { MessageTree } from "@/server/messages";

const MOST_WORDS = 8;

export function termsOf(query: string): string[] {
  return [...new Set(foldForSearch(query).split(/\s+/).filter(Boolean))].slice(0, MOST_WORDS);
}

function textsOf(tree: MessageTree): string[] {
  return Object.entries(tree).flatMap(([name, value]) => {
    if (typeof value === "string") return value;
    return name === "refusal" ? [] : textsOf(value);
  });
}

/**
 * The terms that an entry can match only by storing them, so that the database can narrow the
 * search. An entry is worded from codes and numbers: «царапина» or a total is stored nowhere.
 */
export function storedTerms(terms: readonly string[], trees: readonly MessageTree[]): string[] {
  const wording = foldForSearch(trees.flatMap(textsOf).join("\n"));
  return terms.filter((term) => /^\p{L}+$/u.test(term) && !wording.includes(term));
}

export function matches(text: string, terms: readonly string[]): boolean {
  const folded = foldForSearch(text);
  return terms.every((term) => folded.includes(term));
}
