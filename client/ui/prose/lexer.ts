import { Lexer, Tokenizer, type MarkedToken, type Token, type Tokens } from "marked";

const WIDEST_TABLE = 30;
/** A dash opens a spoken line, «1986.» is a year, `+ 2` a bonus, and `* sighs *` a gesture. */
const LIST = /^ {0,3}(?:\*|\+(?![ \t]+\d)|1[.)])[ \t](?![^\n*]* \*[ \t]*(?:\n|$))/;
/** `>8` is a number, and `>_<` a face. */
const NO_QUOTE = /^ {0,3}>(?:[\d=:]|[_.]+<)/;
const TABLE_LINES = /^(?:[^\n|]*\|[^\n]*(?:\n|$))+/;

/** Markdown, less the rules that catch ordinary writing. */
class StoryTokenizer extends Tokenizer {
  /** An indented paragraph. */
  override code(): undefined {}
  /** A line with `---` under it. */
  override lheading(): undefined {}
  /** A line such as `[radio]: hello`. */
  override def(): undefined {}
  override html(): undefined {}
  override tag(): undefined {}

  /** A line of tildes parts two scenes. */
  override fences(source: string): Tokens.Code | undefined {
    return /^ *~/.test(source) ? undefined : super.fences(source);
  }

  override blockquote(source: string): Tokens.Blockquote | undefined {
    return NO_QUOTE.test(source) ? undefined : super.blockquote(source);
  }

  override list(source: string): Tokens.List | undefined {
    return LIST.test(source) ? super.list(source) : undefined;
  }

  /** A table ends where its bars do. */
  override table(source: string): Tokens.Table | undefined {
    const [lines = ""] = TABLE_LINES.exec(source) ?? [];
    const [header = ""] = lines.split("\n", 1);
    return header.split("|").length - 2 > WIDEST_TABLE ? undefined : super.table(lines);
  }
}

export function lex(text: string): Token[] {
  return new Lexer({ gfm: true, breaks: true, tokenizer: new StoryTokenizer() }).lex(text);
}

/** With no extensions installed, the lexer makes only its own kinds of token. */
export function isBuiltIn(token: Token): token is MarkedToken {
  return token.type !== "generic";
}
