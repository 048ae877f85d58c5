import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useCommand, useView } from "@/app/_table/hooks";
import { Actions, Button } from "@/app/_ui/button";
import { MultiChoiceGrid } from "@/app/_ui/choices";
import { prospectOf } from "@/rules/zone/checks/odds";
import { ProspectCard } from "../checks/prospect-card";
import { useTargets } from "./use-aim";
import { type AttackProps, BUTTON_ROW } from "./volley-form";

export function GrenadeForm({
  characterId,
  sheet,
  fighter,
  extra,
  beside,
}: AttackProps): ReactNode {
  const t = useTranslations("attacks");
  const view = useView();
  const { send, busy } = useCommand();
  const { enemies } = useTargets(fighter);
  const [picked, setPicked] = useState<string[]>([]);
  const aimedIds = picked.filter((id) => enemies.some((enemy) => enemy.id === id));
  return (
    <>
      <MultiChoiceGrid
        label={t("aimAt")}
        options={enemies.map(({ id, name }) => ({ value: id, title: name }))}
        values={aimedIds}
        onChange={setPicked}
      />
      <ProspectCard prospect={prospectOf(view, sheet, { test: "grenade" })} />
      <p className="text-xs text-quiet">{t("grenadeHint")}</p>
      {extra}
      <Actions className={BUTTON_ROW}>
        <Button
          variant="primary"
          size="large"
          busy={busy}
          onClick={() =>
            void send({ type: "grenade.throw", characterId, turnId: fighter.turnId, aimedIds })
          }
        >
          {t("throw")}
        </Button>
        {beside}
      </Actions>
    </>
  );
}
