import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { Button } from "@/client/ui/button";
import type { Characters, CharacterView } from "@/rules/core/characters/character";
import { useSlots, useView } from "@/client/kit/hooks";
import type { Prompts } from "@/rules/core/prompts/prompt";
import type { Wait } from "@/rules/core/waits/wait";
import { isFor, waitsIn } from "@/rules/core/waits/waiting";
import { SheetRow } from "./approvals";
import { PromptRow, WaitRow } from "./awaited-rows";

/** More would push the party or the scene off the screen. */
const WAITS_SHOWN = 5;

/** Everything that the game is waiting for, the GM's own part first. */
export function WaitingList(): ReactNode {
  const t = useTranslations("desk");
  const view = useView();
  const [unfolded, setUnfolded] = useState(false);
  const all = waitsIn(view).sort(
    (a, b) => Number(isFor(view.viewer, b)) - Number(isFor(view.viewer, a)),
  );
  const ofKind = (...kinds: Wait["kind"][]): Wait[] =>
    all.filter(({ kind }) => kinds.includes(kind));
  const inScene = useSlots().playsGmTurn?.(view) ?? false;
  const sorted = ofKind("turn", "post").filter(
    ({ kind, seatId }) => !(inScene && kind === "turn" && seatId === null),
  );
  const spare = sorted.length - WAITS_SHOWN;
  const waits = unfolded ? sorted : sorted.slice(0, WAITS_SHOWN);
  const characterOf = (id: string | null): CharacterView | undefined =>
    view.find<Characters>("character", id ?? "");
  return (
    <ul aria-label={t("waiting")} className="flex flex-col gap-1.5 empty:hidden">
      {ofKind("prompt").map((wait, index) => {
        const prompt = view.find<Prompts>("prompt", wait.subjectId);
        return (
          prompt && (
            <PromptRow
              key={prompt.id}
              wait={wait}
              prompt={prompt}
              character={characterOf(wait.characterId)}
              inline={index === 0 && isFor(view.viewer, wait)}
            />
          )
        );
      })}
      {waits.map((wait) => (
        <WaitRow key={wait.id} wait={wait} character={characterOf(wait.characterId)} />
      ))}
      {spare > 0 && (
        <li className="grid">
          <Button aria-expanded={unfolded} onClick={() => setUnfolded(!unfolded)}>
            {unfolded ? t("foldWaits") : t("moreWaits", { count: spare })}
          </Button>
        </li>
      )}
      {ofKind("sheet").map((wait) => {
        const character = wait.seatId === null && characterOf(wait.characterId);
        return character && <SheetRow key={wait.id} character={character} wait={wait} />;
      })}
    </ul>
  );
}
