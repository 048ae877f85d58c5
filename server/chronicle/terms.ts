import type { Holding } from "@/db/queries/chronicle";
import { foldForSearch, searchText } from "@/db/queries/entries";
import type { MessageTree } from "@/server/messages";
import { wordsOf } from "./query";
import { formsOf } from "./word-forms";

const LONGEST_NAME = 20;
/** Three messages, in each of two languages. */
const NAMESAKES = 6;

/** One word of a query. */
export interface Term {
  /** Whether an entry's folded words have it. */
  isIn: (said: string) => boolean;
  /** What the entry must store, where that is known, so that the database can narrow the search. */
  holding?: Holding & { regexp: RegExp };
}

interface Message {
  text: string;
  /** What an entry would store in order to be worded so: the last part of the message's key. */
  code: string | undefined;
}

function messagesOf(tree: MessageTree, inPhrases = false): Message[] {
  return Object.entries(tree).flatMap(([name, value]): Message[] => {
    if (typeof value !== "string") {
      return name === "refusal" ? [] : messagesOf(value, inPhrases || name === "phrase");
    }
    const isNamed = (inPhrases || value.length <= LONGEST_NAME) && /^[a-z-]{4,}$/.test(name);
    return [{ text: value, code: isNamed ? name : undefined }];
  });
}

/** A key that many messages share, such as `title` or `none`, stands for none of their words. */
function codesOf(named: readonly { code: string; text: string }[], isIn: Term["isIn"]): string[] {
  const found = named.filter(({ text }) => isIn(text)).map(({ code }) => code);
  const all = named.map(({ code }) => code);
  const count = (codes: string[], code: string): number =>
    codes.filter((each) => each === code).length;
  return [...new Set(found)].filter((code) => count(all, code) <= NAMESAKES * count(found, code));
}

/**
 * An entry is worded from codes and numbers: «царапина» or a total is stored nowhere, and takes a
 * reading of the whole log. Another form of such a word is looked for by its code instead.
 */
export function termsOf(query: string, trees: readonly MessageTree[]): Term[] {
  const messages = trees.flatMap((tree) => messagesOf(tree));
  const wording = foldForSearch(messages.map(({ text }) => text).join("\n"));
  const named = messages.flatMap(({ text, code }) =>
    code ? { code, text: foldForSearch(text) } : [],
  );

  return wordsOf(query).map((word): Term => {
    if (!/^\p{L}+$/u.test(word)) return { isIn: (said) => said.includes(word) };
    const forms = formsOf(word);
    const anyForm = new RegExp(forms.pattern);
    const isIn = (said: string): boolean => anyForm.test(said);
    if (wording.includes(word)) return { isIn };

    const codes = codesOf(named, isIn);
    const sieves = forms.sieves.map((roots) => [...roots, ...codes]);
    const pattern = [forms.pattern, ...codes].join("|");
    return {
      isIn,
      holding: { sieves, pattern, regexp: new RegExp(pattern) },
    };
  });
}

/** The view must hold what the database looked for, or else a match would hint at a secret. */
export function matches(said: string, view: unknown, terms: readonly Term[]): boolean {
  const folded = foldForSearch(said);
  if (!terms.every(({ isIn }) => isIn(folded))) return false;
  const shown = searchText(view);
  return terms.every(({ holding }) => holding?.regexp.test(shown) ?? true);
}
