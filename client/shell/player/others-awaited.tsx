import type { ReactNode } from "react";
import type { Characters } from "@/rules/core/characters/character";
import { useSlots, useView } from "@/client/kit/hooks";
import { promptTitle } from "@/client/kit/waits/prompt-screen";
import { useWords } from "@/client/kit/words";
import type { Prompts } from "@/rules/core/prompts/prompt";
import { waitsIn } from "@/rules/core/waits/waiting";

const SHOWN = 3;

/** Why nothing is happening: whose answer the table is waiting for. */
export function OthersAwaited(): ReactNode {
  const words = useWords();
  const slots = useSlots();
  const view = useView();
  const lines = waitsIn(view)
    .flatMap(({ subjectId }) => view.find<Prompts>("prompt", subjectId) ?? [])
    .filter((prompt) => prompt.view === null)
    .map((prompt) => {
      const name = view.find<Characters>("character", prompt.characterId ?? "")?.name;
      const who =
        prompt.seatId && name
          ? words.t("table.waitingFor", { name })
          : words.t("table.waitingForGm");
      return { who, what: words.t("table.waitingTo", { what: promptTitle(slots, prompt, words) }) };
    });
  const distinct = new Map(lines.map((line) => [`${line.who} ${line.what}`, line]));
  return [...distinct].slice(0, SHOWN).map(([key, { who, what }]) => (
    <p key={key} className="text-sm text-quiet">
      <strong className="font-medium text-text">{who}</strong> {what}
    </p>
  ));
}
