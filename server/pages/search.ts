import { withoutLinks } from "@/rules/core/pages/secrets";
import type { Reader } from "@/rules/core/records/reader";
import { wordsOf } from "@/server/chronicle/query";
import { formsOf } from "@/server/chronicle/word-forms";
import { pagesInOrder } from "./reading";

const MOST_FOUND = 30;
const AROUND = 40;

export interface FoundPage {
  pageId: string;
  /** The text around the first word. */
  excerpt: string;
}

function patternOf(word: string): RegExp {
  const source = /^\p{L}+$/u.test(word)
    ? formsOf(word).pattern
    : word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  return new RegExp(source.replaceAll("е", "[её]"), "iu");
}

/** The pages that have every word, in any of its forms, in the text or the path. */
export function searchPages(state: Reader, query: string): FoundPage[] {
  const words = wordsOf(query).map(patternOf);
  const found: FoundPage[] = [];
  for (const { id, path, text } of pagesInOrder(state)) {
    if (found.length === MOST_FOUND) break;
    if (!words.every((word) => word.test(path) || word.test(text))) continue;
    const at = words.map((word) => text.search(word)).find((index) => index >= 0);
    if (at === undefined) continue;
    const around = text.slice(Math.max(0, at - AROUND), at + AROUND * 2);
    const whole = at > AROUND ? around.replace(/^\S{0,30}\s/, "…") : around;
    found.push({
      pageId: id,
      excerpt: withoutLinks(whole)
        .replace(/[\s#>|*]+/g, " ")
        .trim(),
    });
  }
  return found;
}
