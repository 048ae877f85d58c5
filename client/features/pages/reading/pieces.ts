import { cluesIn, type WrittenClue } from "@/rules/core/pages/clues";
import { type Link, linksIn } from "@/rules/core/pages/links";
import { masked, type Span } from "@/rules/core/pages/masking";
import { diceIn, type RollFinder, type WrittenRoll } from "@/rules/core/pages/rolls";
import { COMMENT, forPlayers } from "@/rules/core/pages/secrets";

/** A part of a page that is more than Markdown. */
export type Piece = Span &
  (
    | { sort: "comment" | "dice" | "task"; written: string }
    | { sort: "link"; link: Link }
    /** `key` tells it from the page's other rolls. */
    | { sort: "roll"; written: string; roll: WrittenRoll; key: string }
    | { sort: "clues"; clues: WrittenClue[] }
  );

const TASK = /^([ \t>]{0,40}(?:[-+*]|\d{1,9}[.)]) {1,4})\[[ xX]\](?= )/gm;

/** Some overlap: a clue has its roll and its links in it. */
export function piecesOf(text: string, findRolls: RollFinder): Piece[] {
  const words = masked(text);
  const at = ({ start, end }: Span): Span & { written: string } => ({
    start,
    end,
    written: text.slice(start, end),
  });
  const clues = new Map<number, Extract<Piece, { sort: "clues" }>>();
  for (const clue of cluesIn(text, findRolls)) {
    const { start, end } = clue;
    const piece = clues.get(start) ?? { sort: "clues", start, end, clues: [] };
    piece.clues.push(clue);
    clues.set(start, piece);
  }
  const counts = new Map<string, number>();
  function rollPiece(roll: WrittenRoll): Piece {
    const name = `${roll.test.id} ${roll.number}`;
    counts.set(name, (counts.get(name) ?? 0) + 1);
    return { sort: "roll", ...at(roll), roll, key: `roll ${name} ${counts.get(name)}` };
  }
  const spans = (matches: Iterable<RegExpExecArray>): Span[] =>
    [...matches].map(({ 0: all, 1: lead = "", index }) => ({
      start: index + lead.length,
      end: index + all.length,
    }));
  return [
    ...clues.values(),
    ...spans(text.matchAll(COMMENT)).map((span): Piece => ({ sort: "comment", ...at(span) })),
    ...spans(words.matchAll(TASK)).map((span): Piece => ({ sort: "task", ...at(span) })),
    ...diceIn(words).map((span): Piece => ({ sort: "dice", ...at(span) })),
    ...linksIn(text).map((link): Piece => ({ sort: "link", ...at(link), link })),
    ...findRolls(words).map(rollPiece),
  ];
}

/** What is read out of a quotation: its words, with no secrets, links or quotation marks. */
export function passageOf(quotation: string): string {
  return forPlayers(quotation)
    .replace(/\r/g, "")
    .replace(/^[ \t]*> ?/gm, "")
    .trim();
}
