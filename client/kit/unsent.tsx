import { useTranslations } from "next-intl";
import { useEffect, useState, type ReactNode } from "react";
import { isCutOff } from "@/client/connection/state";
import type { Letter } from "@/client/connection/storage";
import { Button } from "@/client/ui/button";
import { useLetters, withFields } from "./drafts";
import { useTable, useTableState } from "./hooks";
import { useWriter } from "./writer";

/** A good connection delivers it sooner, and then nothing flickers. */
const SHOW_AFTER_MS = 500;
const NO_WORDS = { text: "", aside: "", note: "", rolls: [], to: "all" };

function Line({ letter, waiting }: { letter: Letter; waiting: boolean }): ReactNode {
  const t = useTranslations("unsent");
  const { recall, storage } = useTable();
  const write = useWriter();
  const cutOff = useTableState(isCutOff);
  const [slow, setSlow] = useState(!waiting || cutOff);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), SHOW_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);
  const { key, draft, tried, recalled } = letter;
  const { text, aside, note, rolls, to } = withFields(NO_WORDS, draft?.fields ?? null);
  const state = !waiting ? "aside" : recalled ? "recalling" : "waiting";

  function edit(): void {
    recall(key, "form");
    storage.reopen(key);
    if (draft?.name === "post" && !(waiting && tried)) write();
  }

  return (
    slow && (
      <li className="rounded-xl border border-dashed border-edge px-3 pt-2">
        <p className="line-clamp-4 whitespace-pre-wrap">
          {[text, aside, note, ...rolls].filter(Boolean).join("\n")}
        </p>
        <div className="-mr-2.5 flex min-h-11 flex-wrap items-center justify-end text-sm">
          <p className="flex-auto text-xs text-amber">
            {t(state)}{" "}
            {to !== "all" && to !== "table" && <span className="text-secret">{t("whisper")}</span>}
          </p>
          {state !== "recalling" && (
            <div className="flex">
              <Button variant="ghost" onClick={edit}>
                {t("edit")}
              </Button>
              <Button
                variant="ghost"
                onClick={() => (waiting ? recall(key, "aside") : storage.remove("aside", key))}
              >
                {t(waiting ? "withdraw" : "discard")}
              </Button>
            </div>
          )}
        </div>
      </li>
    )
  );
}

/** The messages or posts, by their drafts' names, that the table has not got. */
export function Unsent({ names }: { names: readonly string[] }): ReactNode {
  const t = useTranslations("unsent");
  const piles = { aside: useLetters("aside"), outbox: useLetters("outbox") };
  return (
    <ul aria-label={t("title")} className="flex flex-col gap-2.5 empty:hidden print:hidden">
      {Object.entries(piles).flatMap(([pile, letters]) =>
        letters
          .filter(({ draft }) => draft?.fields && names.includes(draft.name))
          .map((letter) => (
            <Line key={pile + letter.key} letter={letter} waiting={pile === "outbox"} />
          )),
      )}
    </ul>
  );
}
