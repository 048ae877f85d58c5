import { CODE, linksIn } from "./links";
import { COMMENT } from "./secrets";

/** Where something stands in a text. */
export interface Span {
  start: number;
  end: number;
}

export const MASK = "\uE003";

function hidden(part: string): string {
  return part.replace(/[^\n]/g, MASK);
}

/** The same length and lines, with comments, code and links covered: only plain words are left. */
export function masked(text: string): string {
  const open = text.replace(COMMENT, hidden);
  let result = "";
  let from = 0;
  for (const { start, end } of linksIn(open)) {
    result += open.slice(from, start) + MASK.repeat(end - start);
    from = end;
  }
  return (result + open.slice(from))
    .replace(CODE, hidden)
    .replace(/\[[^[\]\n]{0,500}\]\([^()\n]{1,1500}\)|https?:\/\/[^\s|]+/g, hidden);
}

export function linesOf(text: string): (Span & { line: string })[] {
  let next = 0;
  return text.split("\n").map((whole) => {
    const [line, start] = [whole.replace(/\r$/, ""), next];
    next += whole.length + 1;
    return { line, start, end: start + line.length };
  });
}
