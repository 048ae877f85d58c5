import { clsx } from "clsx";
import type { MarkedToken, Token, Tokens } from "marked";
import { createElement, Fragment, type ReactNode } from "react";
import { isBuiltIn, lex } from "./lexing";

const SAFE_LINK = /^(https?:\/\/|mailto:)/i;
const CALLOUT = /^\s*\[!([^\]\n]{1,40})\][+-]?[ \t]*([^\n]*)\n?/;
const DEEPEST = 24;
const HEADINGS = ["text-2xl", "text-xl", "text-lg"];

/** How the parts of a text that are not plain Markdown are drawn. */
export interface Drawing {
  /** Plain words, which may hold stand-ins. Within a quotation or a callout they are `quoted`. */
  words: (part: string, quoted: boolean) => ReactNode;
  restore: (part: string) => string;
  /** Whether an item of a list brings its own mark, such as a checkbox. */
  unmarked?: (item: string) => boolean;
  /** What stands beside an outermost quotation. */
  beside?: (written: string) => ReactNode;
}

interface Place extends Drawing {
  depth: number;
  quoted: boolean;
}

export function elementsOf(tokens: readonly Token[], drawing: Drawing): ReactNode {
  return render(tokens, { ...drawing, depth: 0, quoted: false });
}

function render(tokens: readonly Token[], place: Place): ReactNode {
  const inner = { ...place, depth: place.depth + 1 };
  return tokens.map((token, index) => (
    <Fragment key={index}>
      {isBuiltIn(token) && place.depth < DEEPEST ? element(token, inner) : place.restore(token.raw)}
    </Fragment>
  ));
}

function quotation({ raw, text, tokens }: Tokens.Blockquote, place: Place): ReactNode {
  const inner = { ...place, quoted: true };
  const [opening, kind, title] = CALLOUT.exec(text) ?? [];
  if (opening) {
    return (
      <div role="note" className="space-y-2 rounded-xl border border-dashed border-secret p-3">
        <div className="font-sans text-sm text-secret first-letter:uppercase">
          {render(lex(title || (kind ?? "")), inner)}
        </div>
        {render(lex(text.slice(opening.length)), inner)}
      </div>
    );
  }
  return (
    <div className="flex flex-wrap items-center justify-end gap-x-3 gap-y-1.5 border-l-3 border-amber pl-3.5">
      <blockquote className="min-w-0 grow basis-72 space-y-2 py-1">
        {render(tokens, inner)}
      </blockquote>
      {!place.quoted && place.beside?.(place.restore(raw))}
    </div>
  );
}

function list({ items, ordered, start }: Tokens.List, place: Place): ReactNode {
  const bare = items.map(({ text, task }) => task || place.unmarked?.(text));
  const drawn = items.map((item, index) => (
    <li key={index} className={clsx("space-y-1.5", bare[index] && "-ml-6 list-none")}>
      {render(item.tokens, place)}
    </li>
  ));
  if (!ordered) return <ul className="list-disc space-y-1.5 pl-6">{drawn}</ul>;
  return (
    <ol start={Number(start)} className="list-decimal space-y-1.5 pl-6">
      {drawn}
    </ol>
  );
}

function table({ header, rows }: Tokens.Table, place: Place): ReactNode {
  const cells = (row: Tokens.TableCell[]): ReactNode =>
    row.map(({ tokens, header, align, text }, key) =>
      createElement(
        header && text ? "th" : "td",
        { key, className: "border px-2.5 py-1.5 align-top", style: { textAlign: align ?? "left" } },
        render(tokens, place),
      ),
    );
  return (
    <div tabIndex={0} className="overflow-x-auto font-sans text-base">
      <table>
        <thead className="bg-raised">
          <tr>{cells(header)}</tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={index}>{cells(row)}</tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** A picture on another site is only a link to it: nothing is loaded from elsewhere. */
function link(token: Tokens.Link | Tokens.Image, place: Place): ReactNode {
  const href = place.restore(token.href);
  if (!SAFE_LINK.test(href)) return place.restore(token.raw);
  return (
    <a href={href} target="_blank" rel="noopener noreferrer" className="text-amber underline">
      {token.type === "link" ? render(token.tokens, place) : place.restore(token.text) || href}
    </a>
  );
}

function element(token: MarkedToken, place: Place): ReactNode {
  switch (token.type) {
    case "space":
    case "def":
      return null;
    case "paragraph":
      return <div>{render(token.tokens, place)}</div>;
    case "heading": {
      const className = clsx("scroll-mt-2 pt-1.5 font-bold", HEADINGS[token.depth - 1]);
      const props = { className, "data-place": place.restore(token.text) };
      return createElement(token.depth > 2 ? "h4" : "h3", props, render(token.tokens, place));
    }
    case "blockquote":
      return quotation(token, place);
    case "list":
      return list(token, place);
    case "table":
      return table(token, place);
    case "strong":
    case "em":
    case "del":
      return createElement(token.type, null, render(token.tokens, place));
    case "code":
      return (
        <pre className="rounded-lg bg-sunken p-2 text-sm whitespace-pre-wrap">
          {place.restore(token.text)}
        </pre>
      );
    case "codespan":
      return <code className="text-sm">{place.restore(token.text)}</code>;
    case "br":
    case "hr":
      return createElement(token.type);
    case "checkbox":
      return token.checked ? "☑ " : "☐ ";
    case "link":
    case "image":
      return link(token, place);
    case "text":
      return token.tokens ? render(token.tokens, place) : place.words(token.raw, place.quoted);
    case "escape":
      return token.text;
    default:
      if (/^<br ?\/?>$/i.test(token.raw)) return <br />;
      return <span className="whitespace-pre-wrap">{place.words(token.raw, place.quoted)}</span>;
  }
}
