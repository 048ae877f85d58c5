import type { Span } from "@/rules/core/pages/masking";

const OPEN = "\uE001";
const CLOSE = "\uE002";
const STAND_IN = /\uE001(\d+)\uE002/g;

/** A text in which each of some pieces has a stand-in, so that Markdown passes over them. */
export interface Prepared<Piece> {
  source: string;
  /** Cuts a part of the source into words and pieces. */
  split: (part: string) => (string | Piece)[];
  /** A part of the source as it was written. */
  restore: (part: string) => string;
}

/** Of two pieces that overlap, the one that starts first is kept. */
export function prepared<Piece extends Span>(
  text: string,
  pieces: readonly Piece[],
): Prepared<Piece> {
  const clean = text.replace(/[\uE001\uE002]/g, "\uFFFD");
  let source = "";
  let from = 0;
  const inOrder = pieces.toSorted((a, b) => a.start - b.start || b.end - a.end);
  for (const [index, { start, end }] of inOrder.entries()) {
    if (start < from) continue;
    source += `${clean.slice(from, start)}${OPEN}${index}${CLOSE}`;
    from = end;
  }
  const split = (part: string): (string | Piece)[] =>
    part
      .split(STAND_IN)
      .map((each, index) => (index % 2 === 0 ? each : (inOrder[Number(each)] ?? "")));
  const written = (each: string | Piece): string =>
    typeof each === "string" ? each : clean.slice(each.start, each.end);
  return {
    source: source + clean.slice(from),
    split,
    restore: (part) => split(part).map(written).join(""),
  };
}
