import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useCommand, useFromView } from "@/client/kit/hooks";
import { ChoiceGrid } from "@/client/ui/choices";
import type { StandingOrders } from "@/rules/core/prompts/standing-orders";
import type { FigureProps } from "../props";

const DEFENCES = ["ask", "best", "dodge", "none"] as const;
const ROLLS = ["ask", "roll"] as const;

export function StandingOrderFields({
  character: { id: characterId, seatId },
}: FigureProps): ReactNode {
  const t = useTranslations("orders");
  const { send } = useCommand();
  const given = useFromView((view) => view.find<StandingOrders>("orders", characterId)?.orders);
  const options = {
    defence: DEFENCES.map((value) => ({ value, title: t(`defence.${value}`) })),
    rolls: ROLLS.map((value) => ({ value, title: t(`rolls.${value}`) })),
  };
  // Nobody is ever waited for to roll an NPC's check.
  const offered = (["defence", "rolls"] as const).filter((order) => seatId || order === "defence");
  return offered.map((order) => (
    <ChoiceGrid<string>
      key={order}
      label={t(`${order}.label`)}
      options={options[order]}
      value={
        options[order].find(({ value }) => value === given?.[order])?.value ??
        (seatId ? "ask" : "best")
      }
      onChange={(value) => void send({ type: "order.set", characterId, order, value })}
    />
  ));
}
