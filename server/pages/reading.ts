import { cluesIn, type WrittenClue } from "@/rules/core/pages/clues";
import { frontMatterOf } from "@/rules/core/pages/front-matter";
import { linksIn } from "@/rules/core/pages/links";
import { type Page, pages } from "@/rules/core/pages/page";
import { type PageClue, pageClues } from "@/rules/core/pages/page-clues";
import { rollFinder } from "@/rules/core/pages/rolls";
import { targetsOf } from "@/rules/core/pages/targets";
import { viewFor } from "@/rules/core/projection/records";
import type { Reader } from "@/rules/core/records/reader";
import { ANY_GM } from "@/rules/core/viewer";

// A record is replaced and never changed, so each page is read once for each time that it is saved.
const linksRead = new WeakMap<Page, string[]>();
const cluesRead = new WeakMap<Page, { names: string; clues: WrittenClue[] }>();

export function pagesInOrder(state: Reader): Page[] {
  return state.all(pages).sort((a, b) => (a.path < b.path ? -1 : 1));
}

/** The ids of the other pages that link to one. */
export function backlinksOf(state: Reader, pageId: string): string[] {
  const resolve = targetsOf(viewFor(state, ANY_GM));
  return pagesInOrder(state).flatMap((page) => {
    const targets = linksRead.get(page) ?? [
      ...new Set(linksIn(page.text).map(({ target }) => target)),
    ];
    linksRead.set(page, targets);
    const leadsHere = (target: string): boolean => resolve(target, page.path)?.page?.id === pageId;
    return page.id !== pageId && targets.some(leadsHere) ? page.id : [];
  });
}

/** Every clue that is written on a page, whether or not it has come into play. */
export function writtenClues(state: Reader): PageClue[] {
  const view = viewFor(state, ANY_GM);
  const tests = state.ruleset.namedTests?.(view) ?? [];
  const [names, findRolls, resolve] = [JSON.stringify(tests), rollFinder(tests), targetsOf(view)];
  return pagesInOrder(state).flatMap((page) => {
    const read = cluesRead.get(page);
    const clues =
      read?.names === names ? read.clues : cluesIn(frontMatterOf(page.text).body, findRolls);
    cluesRead.set(page, { names, clues });
    const found = clues.length > 0 ? pageClues(view, page, clues, resolve) : [];
    return [...new Map(found.map((clue) => [clue.key, clue])).values()];
  });
}
