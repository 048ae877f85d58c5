import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { CharacterAvatar } from "@/client/kit/characters/character-avatar";
import { CommandButton } from "@/client/kit/command-button";
import { useCampaign, useSlots, useView } from "@/client/kit/hooks";
import { useSceneNames } from "@/client/kit/scenes/names";
import { Parts } from "@/client/kit/slots/parts";
import { Card } from "@/client/ui/card";
import { castOf } from "@/rules/core/characters/cast";

/** The players' characters who are in other scenes, each one tap from this one. */
export function Elsewhere(): ReactNode {
  const t = useTranslations("scenes");
  const nameOf = useSceneNames();
  const { cardStatus } = useSlots();
  const { archived } = useCampaign();
  const { everywhere, sceneId } = useView();
  const absent = castOf(everywhere).filter((each) => !each.npc && each.sceneId !== sceneId);
  return (
    <>
      {absent.map((character) => (
        <Card key={character.id} className="flex items-center gap-2 py-1.5 pr-1.5">
          <CharacterAvatar character={character} />
          <div className="min-w-0 flex-1">
            <span className="block truncate leading-5 font-bold">{character.name}</span>
            <div className="flex flex-wrap gap-x-2 text-xs text-quiet">
              <span className="truncate">{nameOf(character.sceneId)}</span>
              <Parts of={cardStatus} props={{ character }} />
            </div>
          </div>
          {!archived && (
            <CommandButton
              className="text-sm"
              aria-label={t("bringNamed", { name: character.name })}
              command={{ type: "scene.move", sceneId, characterIds: [character.id] }}
            >
              {t("bring")}
            </CommandButton>
          )}
        </Card>
      ))}
      {absent.length > 1 && !archived && (
        <CommandButton
          command={{ type: "scene.move", sceneId, characterIds: absent.map(({ id }) => id) }}
        >
          {t("bringAll")}
        </CommandButton>
      )}
    </>
  );
}
