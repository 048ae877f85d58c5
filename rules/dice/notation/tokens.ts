import { refuse } from "@/rules/core/refusal";
import { DICE_LIMITS } from "./limits";

export interface Token {
  /** The one spelling of this symbol, or "number", or "end". */
  symbol: string;
  text: string;
  /** Counted in characters, from 1. */
  position: number;
}

export interface Source {
  tokens: Token[];
  end: Token;
  comment: string | null;
}

const SPELLINGS: ReadonlyArray<readonly [symbol: string, pattern: RegExp]> = [
  ["space", /^[\s\u200b\u2060]+/u],
  ["comment", /^(?:#|№|\/\/)/u],
  ["number", /^[0-9]+/u],
  ["kh", /^[kк]h/iu],
  ["kl", /^[kк]l/iu],
  ["d", /^[dдкk]/iu],
  ["%", /^%/u],
  ["!", /^!/u],
  ["+", /^\+/u],
  ["-", /^[\p{Dash_Punctuation}\u2212]/u],
  ["*", /^[*×]/u],
  ["/", /^[/÷]/u],
  ["(", /^\(/u],
  [")", /^\)/u],
  [">=", /^(?:>=|≥)/u],
  ["<=", /^(?:<=|≤)/u],
  [">", /^>/u],
  ["<", /^</u],
  ["=", /^=/u],
];

function firstToken(rest: string, position: number): Token {
  for (const [symbol, pattern] of SPELLINGS) {
    const match = pattern.exec(rest);
    if (match) return { symbol, text: match[0], position };
  }
  const [found = ""] = rest;
  return refuse("dice-unexpected", { position, found });
}

function isTooLong(expression: string): boolean {
  const limit = DICE_LIMITS.characters;
  return expression.length > 2 * limit || Array.from(expression).length > limit;
}

export function tokenize(expression: string): Source {
  if (isTooLong(expression)) {
    const limit = DICE_LIMITS.characters;
    refuse("dice-too-long", { limit, position: limit + 1 });
  }

  const tokens: Token[] = [];
  let comment: string | null = null;
  let offset = 0;
  while (offset < expression.length) {
    const token = firstToken(expression.slice(offset), offset + 1);
    if (token.symbol === "comment") {
      comment = expression.slice(offset + token.text.length).trim() || null;
      break;
    }
    if (token.symbol !== "space") tokens.push(token);
    offset += token.text.length;
  }
  return { tokens, comment, end: { symbol: "end", text: "", position: offset + 1 } };
}
