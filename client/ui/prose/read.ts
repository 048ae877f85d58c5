import type { MarkedToken, Token } from "marked";
import { readForumTags, type Piece } from "./forum-tags";
import { isBuiltIn, lex } from "./lexer";
import { hideLiterals, meaningOf, restored, STAND_IN } from "./stand-ins";
import { STYLES, type Block, type Run, type Style } from "./story";

const SAFE_LINK = /^(https?:\/\/|mailto:)/i;
const DEEPEST = 12;
/** The lexer is quadratic in unmatched marks, so a text crowded with them is shown as typed. */
const MOST_MARKS = 1500;
/** It also recurses once for each quote or list mark that opens a line. */
const NESTED_TOO_DEEP = /^(?:[ \t]*(?:>|[+*][ \t]|\d+[.)][ \t])){20}/m;
const EMPHASES = { strong: "bold", em: "italic", del: "struck" } as const;

type Look = Omit<Run, "text">;

class StoryReader {
  /** The forum's tags of style that are open. They may span paragraphs. */
  private readonly open: Style[] = [];

  pieces(pieces: readonly Piece[]): Block[] {
    return pieces.flatMap((piece): Block[] =>
      typeof piece === "string"
        ? this.blocks(lex(hideLiterals(piece)), 0)
        : [{ kind: piece.kind, title: piece.title, blocks: this.pieces(piece.pieces) }],
    );
  }

  private blocks(tokens: readonly Token[], depth: number): Block[] {
    return tokens
      .filter(isBuiltIn)
      .map((token) => this.block(token, depth + 1))
      .filter((block) => !("runs" in block) || block.runs.some(({ text }) => text.trim() !== ""));
  }

  private block(token: MarkedToken, depth: number): Block {
    if (depth > DEEPEST) return { kind: "paragraph", runs: this.text(token.raw, { styles: [] }) };
    switch (token.type) {
      case "paragraph":
      case "heading":
        return { kind: token.type, runs: this.runs(token.tokens) };
      case "blockquote":
        return { kind: "quote", title: "", blocks: this.blocks(token.tokens, depth) };
      case "list": {
        const items = token.items.map(({ raw, tokens }, index) => {
          const typed = parseInt(raw, 10);
          const number = token.ordered ? (typed === 1 ? index + 1 : typed) : undefined;
          return { number, blocks: this.blocks(tokens, depth) };
        });
        return { kind: "list", items };
      }
      case "table": {
        const rows = [token.header, ...token.rows].map((cells) =>
          cells.map(({ tokens }) => this.runs(tokens)),
        );
        return { kind: "table", aligns: token.align, rows };
      }
      case "code":
        return { kind: "code", text: restored(token.text) };
      case "hr":
        return { kind: "rule" };
      default:
        return { kind: "paragraph", runs: this.runs([token]) };
    }
  }

  private runs(tokens: readonly Token[], look: Look = { styles: [] }): Run[] {
    return tokens.filter(isBuiltIn).flatMap((token): Run[] => {
      switch (token.type) {
        case "strong":
        case "em":
        case "del":
          return this.runs(token.tokens, {
            ...look,
            styles: [...look.styles, EMPHASES[token.type]],
          });
        case "link":
          if (!SAFE_LINK.test(token.href)) return this.text(token.raw, look);
          return this.runs(token.tokens, { ...look, href: restored(token.href) });
        case "codespan":
          return this.text(token.text, { ...look, code: true });
        case "br":
          return this.text("\n", look);
        case "escape":
          return this.text(token.text, look);
        case "text":
          return token.tokens ? this.runs(token.tokens, look) : this.text(token.raw, look);
        default:
          return this.text(token.raw, look);
      }
    });
  }

  private text(text: string, look: Look): Run[] {
    const runs: Run[] = [];
    let from = 0;
    const endRun = (at: number): void => {
      const styles = STYLES.filter(
        (style) => look.styles.includes(style) || this.open.includes(style),
      );
      if (at > from) runs.push({ ...look, styles, text: restored(text.slice(from, at)) });
      from = at + 1;
    };
    for (const { 0: mark, index } of text.matchAll(STAND_IN)) {
      const meaning = meaningOf(mark);
      if (!meaning) continue;
      endRun(index);
      const at = this.open.indexOf(meaning.style);
      if (meaning.opens) this.open.push(meaning.style);
      else if (at >= 0) this.open.splice(at, 1);
    }
    endRun(text.length);
    return runs;
  }
}

export function asTyped(text: string): Block[] {
  return [{ kind: "paragraph", runs: [{ text, styles: [] }] }];
}

/** Reads what people write in a story: some Markdown, a forum's tags, and the rest as typed. */
export function readStory(text: string): Block[] {
  const marks = text.match(/[*_~`[>|]|\+ /g)?.length ?? 0;
  if (marks > MOST_MARKS || NESTED_TOO_DEEP.test(text)) return asTyped(text);
  return new StoryReader().pieces(readForumTags(text.replace(STAND_IN, "")));
}
