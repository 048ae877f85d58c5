import { refuse } from "@/rules/core/refusal";
import type { Cursor } from "./cursor";
import type { Comparator, Operator } from "./expression";

// On a Russian layout the keys d, f, h, k, l and x type в, а, р, л, д and ч.

type Spellings<Name> = ReadonlyArray<readonly [Name, RegExp]>;

/** «в» is also a word, as in «+4 в 3 метрах», so it is a die only right before its sides. */
export const DIE =
  /[dдкk](?=\s*[\d%]|[\u200b\u2060(]|[fф](?!\p{L})|f[dhkl])|в(?=[\d%(]|а(?!\p{L}))/iuy;
/** What follows has a die before it has any word. */
export const DICE_AHEAD = `[\\s\\d()+*/×÷\\p{Pd}−]*(?:(?<=\\d\\s*)[#№xхч][\\s\\d(]*)?(?:${DIE.source})`;

export const NUMBER = /\d+/y;
export const COMMENT_MARK = /#|№|\/\//y;
export const NEXT_ROLL = new RegExp(`[,;](?=${DICE_AHEAD})`, "iuy");
export const REPEAT = new RegExp(`\\d+\\s*[#№xхч](?=${DICE_AHEAD})`, "iuy");

export const SIGNS: Spellings<Operator> = [
  ["+", /\+/y],
  ["-", /[\p{Pd}−]/uy],
];
export const FACTORS: Spellings<Operator> = [
  ["*", /[*×]/y],
  ["/", /\/(?!\/)|÷/y],
];
export const COMPARISONS: Spellings<Comparator> = [
  ["<>", /<>|≠/y],
  [">=", />=|=>|≥/y],
  ["<=", /<=|=<|≤/y],
  [">", />/y],
  ["<", /</y],
  ["=", /==?/y],
];

export function atEnd(cursor: Cursor): boolean {
  return cursor.rest === "" || cursor.peek(COMMENT_MARK) !== undefined;
}

export function expectNumber(cursor: Cursor): number {
  const digits = cursor.take(NUMBER);
  if (digits !== undefined) return Number(digits);
  if (atEnd(cursor)) refuse("dice-unfinished", { position: cursor.position });
  return cursor.refuse("dice-unexpected");
}
