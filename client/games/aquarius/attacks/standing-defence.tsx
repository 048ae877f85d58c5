import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useCommand, useView } from "@/client/kit/hooks";
import type { CharacterProps } from "@/client/kit/slots/slots";
import { Segmented } from "@/client/ui/choices";
import { Checkbox } from "@/client/ui/fields";
import { Stepper } from "@/client/ui/stepper";
import { standingDefenceOf } from "@/rules/aquarius/attacks/defence-plan";
import type { StandingDefence } from "@/rules/aquarius/attacks/standing-defence";
import { actionCap } from "@/rules/aquarius/rounds/action-plan";

const HABITS = ["ask", "best", "dodge", "none"] as const;

interface DefenceFieldsProps {
  order: StandingDefence;
  onChange: (order: StandingDefence) => void;
}

export function DefenceFields({ order, onChange }: DefenceFieldsProps): ReactNode {
  const t = useTranslations("attacks.order");
  const most = actionCap(useView());
  const least = order.keep ? Math.min(2, most) : 1;
  return (
    <>
      <Segmented
        label={t("label")}
        options={HABITS.map((value) => ({ value, title: t(value) }))}
        value={order.defence}
        onChange={(defence) => onChange({ ...order, defence })}
      />
      {order.defence !== "ask" && order.defence !== "none" && (
        <>
          <Stepper
            label={t("actions")}
            detail={t("actionsHint")}
            value={Math.max(least, order.actions)}
            onChange={(actions) => onChange({ ...order, actions })}
            min={least}
            max={most}
          />
          <Checkbox
            label={t("keep")}
            checked={order.keep ?? false}
            onChange={(keep) => onChange({ ...order, keep })}
          />
        </>
      )}
    </>
  );
}

export function StandingDefenceFields({ character: { id } }: CharacterProps): ReactNode {
  const { send } = useCommand();
  return (
    <DefenceFields
      order={standingDefenceOf(useView(), id)}
      onChange={(value) =>
        void send({ type: "order.set", characterId: id, order: "defence", value })
      }
    />
  );
}
