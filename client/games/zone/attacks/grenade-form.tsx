import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { CommandButton } from "@/client/kit/command-button";
import { useView } from "@/client/kit/hooks";
import { MultiChoiceGrid } from "@/client/ui/choices";
import { prospectOf } from "@/rules/zone/checks/odds";
import { ProspectCard } from "../checks/prospect-card";
import { TurnButtons } from "../fight/turn-buttons";
import type { AttackProps } from "../props";
import { useDistance, useTargets } from "./use-aim";

export function GrenadeForm({ characterId, sheet, fighter, extra }: AttackProps): ReactNode {
  const t = useTranslations("attacks");
  const view = useView();
  const { enemies } = useTargets(fighter);
  const distanceTo = useDistance(characterId);
  const [picked, setPicked] = useState<string[]>([]);
  const aimedIds = picked.filter((id) => enemies.some((enemy) => enemy.id === id));
  return (
    <>
      {enemies.length > 0 && (
        <MultiChoiceGrid
          label={t("aimAt")}
          options={enemies.map(({ id, name }) => ({
            value: id,
            title: name,
            detail: distanceTo(id),
          }))}
          values={aimedIds}
          onChange={setPicked}
        />
      )}
      <ProspectCard prospect={prospectOf(view, sheet, { test: "grenade" })} />
      <p className="text-xs text-quiet">{t("grenadeHint")}</p>
      {extra}
      <TurnButtons turnId={fighter.turnId}>
        <CommandButton
          variant="primary"
          size="large"
          command={{ type: "grenade.throw", characterId, turnId: fighter.turnId, aimedIds }}
        >
          {t("throw")}
        </CommandButton>
      </TurnButtons>
    </>
  );
}
