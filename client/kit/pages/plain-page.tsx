import { memo, type ReactNode } from "react";
import { elementsOf } from "./elements";
import { lex } from "./lexing";

const same = (part: string): string => part;

/** Full Markdown with nothing to press. It is built as elements, so tags stay the text typed. */
export const PlainPage = memo(function PlainPage({ text }: { text: string }): ReactNode {
  return (
    <div className="min-w-0 space-y-2">{elementsOf(lex(text), { words: same, restore: same })}</div>
  );
});
