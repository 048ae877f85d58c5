import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useCommand, useFromView } from "@/client/kit/hooks";
import type { CharacterProps } from "@/client/kit/slots/slots";
import { Segmented } from "@/client/ui/choices";
import type { StandingPursuit } from "@/rules/aquarius/chase/answer";
import type { StandingOrders } from "@/rules/core/prompts/standing-orders";

const CHOICES: StandingPursuit[] = ["ask", "follow", "drop-back"];

export function StandingPursuitField({ character: { id } }: CharacterProps): ReactNode {
  const t = useTranslations("chase.order");
  const { send } = useCommand();
  const given = useFromView((view) => view.find<StandingOrders>("orders", id)?.orders.pursuit);
  return (
    <Segmented
      label={t("label")}
      options={CHOICES.map((order) => ({ value: order, title: t(order) }))}
      value={CHOICES.find((order) => order === given) ?? "ask"}
      onChange={(value) =>
        void send({ type: "order.set", characterId: id, order: "pursuit", value })
      }
    />
  );
}
