import type { ReactNode } from "react";
import { useSlots, useView } from "@/client/kit/hooks";
import { promptTitle } from "@/client/kit/waits/prompt-screen";
import { WaitAge } from "@/client/kit/waits/wait-age";
import { useWords } from "@/client/kit/words";
import type { Characters } from "@/rules/core/characters/character";
import type { Prompts } from "@/rules/core/prompts/prompt";
import { isFor, waitsIn } from "@/rules/core/waits/waiting";

const SHOWN = 5;

/** Why nothing is happening: whom the table is waiting for, and for how long. */
export function OthersAwaited(): ReactNode {
  const words = useWords();
  const { t } = words;
  const slots = useSlots();
  const view = useView();
  const lines = waitsIn(view).flatMap((wait) => {
    const prompt = view.find<Prompts>("prompt", wait.subjectId);
    const what = prompt ? promptTitle(slots, prompt, words) : wait.what && words.phrase(wait.what);
    if (!what || isFor(view.viewer, wait)) return [];
    const name = view.find<Characters>("character", wait.characterId ?? "")?.name;
    const who = wait.seatId && name ? t("table.waitingFor", { name }) : t("table.waitingForGm");
    return { wait, who, what: t("table.waitingTo", { what }) };
  });
  const distinct = new Map(lines.map((line) => [`${line.who} ${line.what}`, line]));
  return [...distinct].slice(0, SHOWN).map(([key, { wait, who, what }]) => (
    <p key={key} className="text-sm text-quiet">
      <strong className="font-medium text-text">{who}</strong> {what} <WaitAge wait={wait} />
    </p>
  ));
}
