import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Segmented } from "@/client/ui/choices";
import type { MenuItem } from "@/client/ui/menu-list";
import type { CharacterView } from "@/rules/core/characters/character";
import { type Stance, STANCES } from "@/rules/core/characters/stance";
import { useCommand } from "../hooks";

/** For the menu on an NPC's card: the two stances that it does not have. */
export function useStanceItems(character: CharacterView | undefined): MenuItem[] {
  const t = useTranslations("desk.stance");
  const { send } = useCommand();
  if (!character?.npc) return [];
  return STANCES.filter((stance) => stance !== character.stance).map((stance) => ({
    label: t(`make.${stance}`),
    onSelect: () => void send({ type: "character.update", characterId: character.id, stance }),
  }));
}

interface StanceChoiceProps {
  /** Whose it is, where a form has several. */
  of?: string;
  value: Stance;
  onChange: (stance: Stance) => void;
}

export function StanceChoice({ of, ...choice }: StanceChoiceProps): ReactNode {
  const t = useTranslations("desk.stance");
  return (
    <Segmented
      {...choice}
      label={of === undefined ? t("label") : `${t("label")}: ${of}`}
      hideLabel={of !== undefined}
      options={STANCES.map((value) => ({ value, title: t(value) }))}
    />
  );
}
