import { pairedTags } from "@/rules/core/posts/tags";
import { styleMark } from "./stand-ins";
import type { Style } from "./story";

const DEEPEST = 6;
const STYLES: Record<string, Style> = { b: "bold", i: "italic", u: "underlined", s: "struck" };
const LINK = /\[(url|img)(?:="?(https?:[^\s\]"<>]+)"?)?\]([^[\n]+)\[\/\1\]/gi;
const LIST = /\[list(=\w)?\]((?:[^[]|\[(?!\/?list))*)\[\/list\]/gi;

export type Piece = string | { kind: "quote" | "spoiler"; title: string; pieces: Piece[] };

/** From `=Вера`, `="Вера, post: 7"`, `=Вера;7` or ` author="Вера" post_id=7`. */
function titleOf(attributes = ""): string {
  const [, quoted, bare] = /=\s*(?:"([^"]*)"|([^"]*))/.exec(attributes) ?? [];
  return (quoted ?? bare ?? "").replace(/(?:, post:|;\d| \w+=).*/, "").trim();
}

/** Links and lists are written as Markdown's. A picture on another site is only a link. */
function withMarkdown(text: string): string {
  return text
    .replace(LINK, (whole, _, href: string | undefined, words: string) => {
      if (href) return `[${words}](<${href}>)`;
      return /^https?:[^\s<>]+$/.test(words) ? `<${words}>` : whole;
    })
    .replace(LIST, (_, numbered: string | undefined, items: string) => {
      const mark = numbered ? "\n1. " : "\n* ";
      return `\n${items
        .split("[*]")
        .map((item) => item.trim())
        .join(mark)}\n\n`;
    });
}

/**
 * Cuts a text into its quotes and spoilers, and leaves stand-ins for the tags of style. Colours,
 * sizes and fonts are dropped, and their words kept.
 */
export function readForumTags(typed: string): Piece[] {
  const text = withMarkdown(typed);
  const top: Piece[] = [];
  const around: Piece[][] = [];
  let [pieces, words, from, tooDeep] = [top, "", 0, 0];
  for (const tag of pairedTags(text)) {
    const [whole, slash, written = "", attributes] = tag;
    const name = written.toLowerCase();
    words += text.slice(from, tag.index);
    from = tag.index + whole.length;
    const style = STYLES[name];
    if (name !== "quote" && name !== "spoiler") {
      words += style ? styleMark(style, !slash) : "";
    } else if (slash ? tooDeep > 0 : around.length === DEEPEST) {
      tooDeep += slash ? -1 : 1;
      words += whole;
    } else {
      pieces.push(words);
      words = "";
      const inner: Piece[] = [];
      if (!slash) {
        pieces.push({ kind: name, title: titleOf(attributes), pieces: inner });
        around.push(pieces);
      }
      pieces = slash ? (around.pop() ?? top) : inner;
    }
  }
  pieces.push(words + text.slice(from));
  return top;
}
