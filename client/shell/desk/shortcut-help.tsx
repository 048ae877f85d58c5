import { useTranslations } from "next-intl";
import type { ReactNode } from "react";

const SHORTCUTS = {
  "1–9": "tools",
  "Shift+1–9": "scenes",
  E: "endTurn",
  "Shift+Z": "undo",
  A: "answer",
  D: "fallback",
  P: "page",
  "Ctrl+K": "find",
  "/": "composer",
  Esc: "close",
} as const;

export function ShortcutHelp(): ReactNode {
  const t = useTranslations("desk.shortcuts");
  return (
    <dl className="grid grid-cols-[auto_1fr] items-center gap-x-4 gap-y-2">
      {Object.entries(SHORTCUTS).map(([keys, name]) => (
        <div key={name} className="contents">
          <dt>
            <kbd className="rounded-md border border-edge bg-raised px-2 py-1 font-sans text-sm">
              {keys}
            </kbd>
          </dt>
          <dd>{t(name)}</dd>
        </div>
      ))}
    </dl>
  );
}
