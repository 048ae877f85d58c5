import type { Clues } from "../knowledge/clue";
import { LIMITS } from "../limits";
import type { View } from "../view";
import type { WrittenClue } from "./clues";
import type { Resolver } from "./links";
import { fold, titleOf } from "./paths";
import type { Target } from "./targets";

const MOST_LEADS = 50;

/** A clue as the commands that give it take it. Its leads are names. */
export interface PageClue extends Pick<WrittenClue, "key" | "title" | "text" | "leads"> {
  pageId: string;
}

function wordsIn(title: string): Set<string> {
  return new Set(fold(title).match(/[\p{L}\p{N}]+/gu));
}

function isRewording(one: string, other: string): boolean {
  const [first, second] = [wordsIn(one), wordsIn(other)];
  const shared = [...first].filter((word) => second.has(word)).length;
  return shared > Math.max(first.size, second.size) / 2;
}

/** One that was reworded since it came into play keeps its key, so whoever knew it still does. */
export function pageClues(
  view: View,
  page: { id: string; path: string },
  written: readonly WrittenClue[],
  resolve: Resolver<Target>,
): PageClue[] {
  const records = view.all<Clues>("clue").filter(({ prep }) => prep?.source?.pageId === page.id);
  const orphans = new Set(
    records.filter(({ title, prep }) =>
      written.every((clue) => clue.title !== title && clue.key !== prep?.source?.key),
    ),
  );
  return written.map(({ key, title, text, leads }) => {
    const record =
      records.find((each) => each.title === title || each.prep?.source?.key === key) ??
      [...orphans].find(
        (each) => isRewording(each.title, title) || (text !== "" && isRewording(each.text, text)),
      );
    if (record) orphans.delete(record);
    const names = leads.map((lead) => resolve(lead, page.path)?.name ?? titleOf(lead));
    const fitting = names.map((name) => name.slice(0, LIMITS.line).trim()).filter(Boolean);
    const naming = { pageId: page.id, key: record?.prep?.source?.key ?? key };
    return { ...naming, title, text, leads: [...new Set(fitting)].slice(0, MOST_LEADS) };
  });
}
