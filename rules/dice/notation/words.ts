import { refuse } from "@/rules/core/refusal";
import type { Cursor } from "./cursor";
import { DICE_AHEAD, DIE } from "./spellings";

const SQUARE = /\[[^\]]*\]/y;
const ROUND = new RegExp(`\\((?!${DICE_AHEAD})(?=[^()]*\\p{L})[^()]*\\)`, "iuy");
const FIRST_LETTER = `[\\p{L}«"“\\p{Extended_Pictographic}]`;
const WORD = new RegExp(FIRST_LETTER, "uy");
/** As in «d20: прыжок» or «d20 — прыжок». After a hyphen, a word may have been meant as a number. */
const LEAD_IN = new RegExp(`(?:[:,;.]|—(?=\\s))(?!${DICE_AHEAD})(?=\\s*${FIRST_LETTER})`, "iuy");

const OPERAND = `\\s*[-+(]*(?:\\d|${DIE.source})`;
/** Where words end: the sum or the next roll goes on, or a comment begins. */
const RESUMES = new RegExp(
  `(?:[+*/×÷<>=≥≤≠\\p{Pd}−]+(?=${OPERAND})|[,;](?=${DICE_AHEAD})|#|(?<=\\s)//)`,
  "iuy",
);
/** The sign in «АК-47», «3/4» and «10-15». */
const WITHIN_A_WORD = /(?<=\p{Lu})-\d|(?<=\d)[\p{Pd}/]\d+(?![\d\p{L}])/uy;
/** «яд-1», or «прыжок - 3 метра». */
const DASH_OR_MINUS = /(?<=\p{L})\p{Pd}\d+(?![\d\p{L}])|(?<=\s)\p{Pd}\s+\d+\s+\p{L}/uy;
/** A capital with no count is more likely a name, such as «К98». */
const DICE = /(?<![\p{L}\d])(?:\d+[dдкkвDДКKВ]|[dдкkвD])(?:\d+|%)/u;
const TIMES = /[xхч]\s*\d/iuy;

export interface Remark {
  text: string;
  /** Square brackets always name the part before them. */
  square: boolean;
}

function standsAt(pattern: RegExp, text: string, index: number): boolean {
  pattern.lastIndex = index;
  return pattern.test(text);
}

function lengthOfWords(text: string, position: number): number {
  let open = 0;
  for (let index = 0; index < text.length; index++) {
    if (text[index] === "(") open += 1;
    if (text[index] === ")" && --open < 0) return index;
    if (open > 0 || !standsAt(RESUMES, text, index) || standsAt(WITHIN_A_WORD, text, index))
      continue;
    if (standsAt(DASH_OR_MINUS, text, index)) refuse("dice-dash", { position: position + index });
    return index;
  }
  return text.length;
}

/** The words that follow a number, some dice or a bracket, if any do. */
export function takeRemark(cursor: Cursor): Remark | undefined {
  const square = cursor.take(SQUARE);
  const bracketed = square ?? cursor.take(ROUND);
  if (bracketed) return { text: bracketed.slice(1, -1).trim(), square: square !== undefined };
  if (cursor.peek(TIMES)) refuse("dice-times", { position: cursor.position });
  // Letters that touch the dice are a modifier of some other roller's, and must not be ignored.
  if (!cursor.take(LEAD_IN) && !(cursor.spaced && cursor.peek(WORD))) return undefined;

  const { rest, position } = cursor;
  const text = rest.slice(0, lengthOfWords(rest, position)).trimEnd();
  const dice = DICE.exec(text);
  if (dice) refuse("dice-in-words", { position: position + dice.index, found: dice[0] });
  cursor.skip(text.length);
  return { text, square: false };
}
