import type { ReactNode } from "react";
import type { Characters } from "@/rules/core/characters/character";
import { openPrompts } from "@/rules/core/prompts/waiting";
import { useSlots, useView } from "../hooks";
import { promptTitle } from "../prompt-screen";
import { useWords } from "../words";

const SHOWN = 3;

/** Why nothing is happening: whose answer the table is waiting for. */
export function OthersAwaited(): ReactNode {
  const words = useWords();
  const slots = useSlots();
  const view = useView();
  return openPrompts(view)
    .filter((prompt) => prompt.view === null)
    .slice(0, SHOWN)
    .map((prompt) => {
      const name = view.find<Characters>("character", prompt.characterId ?? "")?.name;
      return (
        <p key={prompt.id} className="text-sm text-quiet">
          <strong className="font-medium text-text">
            {prompt.seatId && name
              ? words.t("table.waitingFor", { name })
              : words.t("table.waitingForGm")}
          </strong>{" "}
          {words.t("table.waitingTo", { what: promptTitle(slots, prompt, words) })}
        </p>
      );
    });
}
