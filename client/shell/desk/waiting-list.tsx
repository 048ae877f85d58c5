import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { Button } from "@/client/ui/button";
import type { Characters, CharacterView } from "@/rules/core/characters/character";
import { openPrompts, ownPrompts } from "@/rules/core/prompts/waiting";
import { useSlots, useView } from "@/client/kit/hooks";
import { isFor, waitsOf } from "@/client/kit/waits/waiting";
import { SheetRow } from "./approvals";
import { PromptRow, WaitRow } from "./awaited-rows";

/** More would push the party or the scene off the screen. */
const WAITS_SHOWN = 5;

/** Everything that the game is waiting for, the GM's own part first. */
export function WaitingList(): ReactNode {
  const t = useTranslations("desk");
  const view = useView();
  const own = ownPrompts(view);
  const prompts = [...own, ...openPrompts(view).filter((prompt) => !own.includes(prompt))];
  const [unfolded, setUnfolded] = useState(false);
  const all = waitsOf(useSlots(), view).filter(({ inScene }) => !inScene);
  const ownWaits = all.filter((wait) => isFor(view.viewer, wait));
  const sorted = [...ownWaits, ...all.filter((wait) => !ownWaits.includes(wait))];
  const spare = sorted.length - WAITS_SHOWN;
  const waits = unfolded ? sorted : sorted.slice(0, WAITS_SHOWN);
  const characterOf = (id: string | null): CharacterView | undefined =>
    view.find<Characters>("character", id ?? "");
  return (
    <ul aria-label={t("waiting")} className="flex flex-col gap-1.5 empty:hidden">
      {prompts.map((prompt) => (
        <PromptRow
          key={prompt.id}
          prompt={prompt}
          character={characterOf(prompt.characterId)}
          inline={prompt === own[0]}
        />
      ))}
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
      {view
        .all<Characters>("character")
        .map(
          (character) =>
            character.status === "submitted" && (
              <SheetRow key={character.id} character={character} />
            ),
        )}
    </ul>
  );
}
