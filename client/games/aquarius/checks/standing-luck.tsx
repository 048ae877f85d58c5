import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useCommand, useFromView } from "@/client/kit/hooks";
import type { CharacterProps } from "@/client/kit/slots/slots";
import { Segmented } from "@/client/ui/choices";
import type { FigureView } from "@/rules/aquarius/characters/sheet";
import type { StandingLuck } from "@/rules/aquarius/checks/luck";
import type { StandingOrders } from "@/rules/core/prompts/standing-orders";

const CHOICES: StandingLuck[] = ["ask", "always", "never"];

export function StandingLuckField({ character }: CharacterProps<FigureView>): ReactNode {
  const t = useTranslations("checks.order");
  const { send } = useCommand();
  const given = useFromView(
    (view) => view.find<StandingOrders>("orders", character.id)?.orders.luck,
  );
  return (
    <Segmented
      label={t("label")}
      options={CHOICES.map((value) => ({ value, title: t(value) }))}
      value={CHOICES.find((order) => order === given) ?? (character.npc ? "never" : "ask")}
      onChange={(value) =>
        void send({ type: "order.set", characterId: character.id, order: "luck", value })
      }
    />
  );
}
