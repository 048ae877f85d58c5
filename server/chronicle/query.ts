import { foldForSearch } from "@/db/queries/entries";

const MOST_WORDS = 8;
/** «В подвале» asks for the cellar, whatever stands before it. */
const LITTLE_WORDS = new Set(
  "в во на у к ко с со о об от до из за по под над при для и a an the in on at to of from by with for and".split(
    " ",
  ),
);

/** What a search asks for, folded. */
export function wordsOf(query: string): string[] {
  const typed = foldForSearch(query).split(/\s+/).filter(Boolean);
  const words = typed.map(
    (word) => /^[«"“(]*(\p{L}+)(?:['’]s)?[»"”),.;:!?…]*$/u.exec(word)?.[1] ?? word,
  );
  const telling = words.filter((word) => !LITTLE_WORDS.has(word));
  return [...new Set(telling.length > 0 ? telling : words)].slice(0, MOST_WORDS);
}
