import { frontMatterOf } from "./front-matter";
import { replaceLinks, wordsOf } from "./links";

/** One that is never closed runs to the end, which errs on the safe side. */
export const COMMENT =
  /%%[^]*?(?:%%|$)|<!--[^]*?(?:-->|$)|(?<![^\n]) {0,3}\[(?:\/\/|comment)\]:[^\r\n]*/g;
/** Holds a comment's place, so that a line with only a comment on it ends no callout. */
const GAP = "\uE000";
const OPENING = /^(?:[\s>\uE000]|[-+*]\s|\d{1,9}[.)]\s)*/;

/** How many quotation marks open the line, and what follows them. */
export function quotingOf(line: string): { depth: number; rest: string } {
  const opening = OPENING.exec(line.slice(0, 400))?.[0] ?? "";
  return { depth: opening.split(">").length - 1, rest: line.slice(opening.length) };
}

function withoutCallouts(text: string): string {
  let within = 0;
  const kept = text.split("\n").filter((line) => {
    const { depth, rest } = quotingOf(line);
    // Markdown lets a quotation run on without its marks, so only an empty line ends one.
    if (depth < within && /^[\s>]*$/.test(line)) within = 0;
    if (depth > 0 && rest.startsWith("[!")) within = Math.min(within || depth, depth);
    return within === 0;
  });
  return kept.join("\n");
}

/** No comments and no callouts. Links are left whole. */
export function withoutSecrets(text: string): string {
  const marked = text.replace(/\r(?!\n)/g, "\n").replace(COMMENT, GAP);
  const open = withoutCallouts(marked).replaceAll(GAP, "");
  return open === text ? text : open.replace(/(?:\r?\n){3,}/g, "\n\n").trim();
}

/** A link's target may give a secret away, so only its words stay. Embedded files go. */
export function withoutLinks(text: string): string {
  return replaceLinks(text, (link) => (link.embed ? "" : wordsOf(link)));
}

/** All that a player may get of a page. */
export function forPlayers(text: string): string {
  return withoutLinks(withoutSecrets(frontMatterOf(text).body));
}
