import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useCommand, useView } from "@/client/kit/hooks";
import type { CharacterProps } from "@/client/kit/slots/slots";
import { Segmented } from "@/client/ui/choices";
import { Stepper } from "@/client/ui/stepper";
import {
  DEFENCE_HABITS,
  type StandingDefence,
  standingDefenceOf,
} from "@/rules/aquarius/attacks/defence-plan";
import { actionCap } from "@/rules/aquarius/rounds/action-plan";

export function StandingDefenceFields({ character }: CharacterProps): ReactNode {
  const t = useTranslations("attacks.order");
  const view = useView();
  const { send } = useCommand();
  const order = standingDefenceOf(view, character.id);
  function give(change: Partial<StandingDefence>): void {
    void send({
      type: "order.set",
      characterId: character.id,
      order: "defence",
      value: { ...order, ...change },
    });
  }
  return (
    <>
      <Segmented
        label={t("label")}
        options={DEFENCE_HABITS.map((value) => ({ value, title: t(value) }))}
        value={order.defence}
        onChange={(defence) => give({ defence })}
      />
      {order.defence !== "ask" && order.defence !== "none" && (
        <Stepper
          label={t("actions")}
          detail={t("actionsHint")}
          value={order.actions}
          onChange={(actions) => give({ actions })}
          min={1}
          max={actionCap(view)}
        />
      )}
    </>
  );
}
