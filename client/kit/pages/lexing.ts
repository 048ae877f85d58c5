import { Lexer, type MarkedToken, type Token } from "marked";

/** The lexer is quadratic in a paragraph's unmatched marks, so a crowded one is shown as typed. */
const MOST_MARKS = 1500;
/** It also recurses once for each quote or list mark that opens a line, and for each indent. */
const NESTED_TOO_DEEP =
  /^(?:(?:[ \t]{0,9}(?:>|[-+*][ \t]|\d{1,9}[.)][ \t])){20}|[ \t]{120}[-+*>\d])/m;

function asTyped(text: string): Token {
  return { type: "text", raw: text, text };
}

class PageLexer extends Lexer {
  override inlineTokens(source: string, tokens: Token[] = []): Token[] {
    const marks = source.match(/[*_~`[<]/g)?.length ?? 0;
    if (marks <= MOST_MARKS) return super.inlineTokens(source, tokens);
    tokens.push(asTyped(source));
    return tokens;
  }
}

export function lex(source: string): Token[] {
  if (NESTED_TOO_DEEP.test(source)) return [{ type: "code", raw: source, text: source }];
  return new PageLexer({ gfm: true, breaks: true }).lex(source);
}

/** With no extensions installed, the lexer makes only its own kinds of token. */
export function isBuiltIn(token: Token): token is MarkedToken {
  return token.type !== "generic";
}
