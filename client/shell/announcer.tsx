import { useEffect, useEffectEvent, useRef, type ReactNode } from "react";
import type { Characters } from "@/rules/core/characters/character";
import { withoutSpoilers } from "@/rules/core/posts/tags";
import type { Prompts } from "@/rules/core/prompts/prompt";
import type { View } from "@/rules/core/view";
import type { TableState } from "@/client/connection/state";
import { useSlots, useTable } from "@/client/kit/hooks";
import { entryText } from "@/client/kit/entries/entry-text";
import { promptTitle } from "@/client/kit/waits/prompt-screen";
import { useWords } from "@/client/kit/words";
import { isFor, waitsIn } from "@/rules/core/waits/waiting";

const MOST_LINES = 4;
const LONGEST_LINE = 400;
const KEPT_MS = 4000;

/** Reads out rolls, turns and prompts. The log itself may be behind another tab. */
export function Announcer(): ReactNode {
  const { store } = useTable();
  const slots = useSlots();
  const words = useWords();
  const region = useRef<HTMLDivElement>(null);

  function calls(view: View): Map<string, string> {
    const nameOf = (id: string | null): string =>
      view.find<Characters>("character", id ?? "")?.name ?? words.t("table.gm");
    return new Map(
      waitsIn(view).flatMap((wait): [string, string][] => {
        if (wait.what)
          return [[wait.id, `${nameOf(wait.characterId)}: ${words.phrase(wait.what)}`]];
        const prompt = view.find<Prompts>("prompt", wait.subjectId);
        if (!prompt || !isFor(view.viewer, wait)) return [];
        return [[wait.id, `${words.t("table.yourMove")}: ${promptTitle(slots, prompt, words)}`]];
      }),
    );
  }

  const announce = useEffectEvent((now: TableState, before: TableState) => {
    if (now.replica.seq === before.replica.seq) return;
    const told = new Map(
      before.replica.entries.slice(-MOST_LINES * 4).map((entry) => [entry.id, entry]),
    );
    const entries = now.replica.entries
      .slice(-MOST_LINES)
      .filter((entry) => entry !== told.get(entry.id) && !entry.struck)
      .map((entry) => ({ line: entryText(slots, entry, words), was: told.get(entry.id) }))
      .filter(({ line, was }) => !was || line !== entryText(slots, was, words));
    const called = calls(before.view.everywhere);
    const fresh = [...calls(now.view.everywhere)]
      .filter(([id]) => !called.has(id))
      .slice(0, MOST_LINES);
    for (const text of [...entries.map(({ line }) => line), ...fresh.map(([, line]) => line)]) {
      const line = document.createElement("p");
      line.textContent = withoutSpoilers(text, words.t("ui.spoiler")).slice(0, LONGEST_LINE);
      region.current?.append(line);
      setTimeout(() => line.remove(), KEPT_MS);
    }
  });
  useEffect(() => store.subscribe((now, before) => announce(now, before)), [store]);

  return <div ref={region} id="announcements" aria-live="polite" className="sr-only" />;
}
