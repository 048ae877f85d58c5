import { Lexer, type MarkedToken, type Token } from "marked";
import { Fragment, memo, type ReactNode } from "react";

const SAFE_LINK = /^(https?:\/\/|mailto:)/i;
const DEEPEST = 12;
/** The lexer is quadratic in unmatched marks, so a text crowded with them is shown as typed. */
const MOST_MARKS = 1500;
/** It also recurses once for each quote or list mark that opens a line. */
const NESTED_TOO_DEEP = /^(?:[ \t]*(?:>|[-+*][ \t]|\d+[.)][ \t])){20}/m;

/** With no extensions installed, the lexer makes only its own kinds of token. */
function isBuiltIn(token: Token): token is MarkedToken {
  return token.type !== "generic";
}

function render(tokens: readonly Token[], depth: number): ReactNode {
  return tokens.map((token, index) => (
    <Fragment key={index}>
      {isBuiltIn(token) && depth < DEEPEST ? element(token, depth + 1) : token.raw}
    </Fragment>
  ));
}

function element(token: MarkedToken, depth: number): ReactNode {
  switch (token.type) {
    case "space":
      return null;
    case "paragraph":
      return <p>{render(token.tokens, depth)}</p>;
    case "heading":
      return <p className="font-serif text-lg font-bold">{render(token.tokens, depth)}</p>;
    case "blockquote":
      return (
        <blockquote className="space-y-2 border-l-2 border-edge pl-3 text-quiet">
          {render(token.tokens, depth)}
        </blockquote>
      );
    case "list": {
      const items = token.items.map((item, index) => (
        <li key={index}>{render(item.tokens, depth)}</li>
      ));
      if (!token.ordered) return <ul className="list-disc pl-5">{items}</ul>;
      return (
        <ol start={Number(token.start)} className="list-decimal pl-6">
          {items}
        </ol>
      );
    }
    case "strong":
      return <strong>{render(token.tokens, depth)}</strong>;
    case "em":
      return <em>{render(token.tokens, depth)}</em>;
    case "del":
      return <del>{render(token.tokens, depth)}</del>;
    case "code":
      return <pre className="text-sm whitespace-pre-wrap">{token.text}</pre>;
    case "codespan":
      return <code className="text-sm">{token.text}</code>;
    case "br":
      return <br />;
    case "hr":
      return <hr />;
    case "link":
      if (!SAFE_LINK.test(token.href)) return token.raw;
      return (
        <a
          href={token.href}
          target="_blank"
          rel="noopener noreferrer"
          className="text-amber underline"
        >
          {render(token.tokens, depth)}
        </a>
      );
    case "text":
      return token.tokens ? render(token.tokens, depth) : token.raw;
    case "escape":
      return token.text;
    default:
      return <span className="whitespace-pre-wrap">{token.raw}</span>;
  }
}

/** Built as elements, never as HTML: tags, images and script links stay the text that was typed. */
export const Markdown = memo(function Markdown({ text }: { text: string }): ReactNode {
  const crowded =
    (text.match(/[*_~`[>]|[-+] /g)?.length ?? 0) > MOST_MARKS || NESTED_TOO_DEEP.test(text);
  return (
    <div className="min-w-0 space-y-2">
      {crowded ? (
        <p className="whitespace-pre-wrap">{text}</p>
      ) : (
        render(new Lexer({ gfm: true, breaks: true }).lex(text), 0)
      )}
    </div>
  );
});
