import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useCommand, useFromView } from "@/client/kit/hooks";
import { ChoiceGrid } from "@/client/ui/choices";
import type { StandingOrders } from "@/rules/core/prompts/standing-orders";
import type { FigureProps } from "../props";

const CHOICES = { defence: ["ask", "best", "dodge", "none"], rolls: ["ask", "roll"] };

export function StandingOrderFields({
  character: { id: characterId, seatId },
}: FigureProps): ReactNode {
  const t = useTranslations("orders");
  const { send } = useCommand();
  const given = useFromView((view) => view.find<StandingOrders>("orders", characterId)?.orders);
  // Nobody is ever waited for to roll an NPC's check.
  const offered = Object.entries(CHOICES).filter(([order]) => seatId || order === "defence");
  return offered.map(([order, values]) => (
    <ChoiceGrid
      key={order}
      label={t(`${order}.label`)}
      options={values.map((value) => ({ value, title: t(`${order}.${value}`) }))}
      value={values.find((value) => value === given?.[order]) ?? (seatId ? "ask" : "best")}
      onChange={(value) => void send({ type: "order.set", characterId, order, value })}
    />
  ));
}
