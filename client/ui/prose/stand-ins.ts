import { STYLES, type Style } from "./story";

// Unicode sets U+FDD0–FDEF aside for a program's own use. They carry past the Markdown lexer what
// it must not read.

const FIRST = 0xfdd0;
const LITERALS = "*~";

export const STAND_IN = /[\ufdd0-\ufdef]/g;

/** Stars and tildes between the parts of a sum: `2*3`, `(d6+1)*2`, `a*b`, `5~7`. */
const IN_A_SUM =
  /(?<=[\p{L}\d)])[*~](?=[\d(])|(?<=\d)[*~](?=\p{L})|(?<=(?<![\p{L}*])[a-z])\*(?=[a-z](?![\p{L}*]))/giu;
/** The only stars of a word, in its middle, hide letters. Two sets of them mark a stress. */
const IN_A_WORD = /(?<![\p{L}*])\p{L}+\*+\p{L}+(?![\p{L}*])/gu;

function standIn(mark: string): string {
  return String.fromCharCode(FIRST + LITERALS.indexOf(mark));
}

export function hideLiterals(text: string): string {
  return text.replace(IN_A_WORD, (word) => word.replace(/\*/g, standIn)).replace(IN_A_SUM, standIn);
}

export function styleMark(style: Style, opens: boolean): string {
  return String.fromCharCode(FIRST + LITERALS.length + 2 * STYLES.indexOf(style) + Number(opens));
}

export function meaningOf(mark: string): { style: Style; opens: boolean } | undefined {
  const index = mark.charCodeAt(0) - FIRST - LITERALS.length;
  const style = STYLES[Math.floor(index / 2)];
  return style && { style, opens: index % 2 === 1 };
}

/** With its stars back, and no marks of style. */
export function restored(text: string): string {
  return text.replace(STAND_IN, (mark) => LITERALS[mark.charCodeAt(0) - FIRST] ?? "");
}
