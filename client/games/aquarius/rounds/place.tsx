import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useView } from "@/client/kit/hooks";
import type { CharacterProps } from "@/client/kit/slots/slots";
import { fightIn, stillToAct } from "@/rules/aquarius/rounds/order";
import { isHeldUp } from "@/rules/core/prompts/waiting";

export function PlaceInRound({ character }: CharacterProps): ReactNode {
  const t = useTranslations("rounds.place");
  const view = useView();
  const { round = 0, acting } = fightIn(view) ?? {};
  if (acting === character.id) {
    if (isHeldUp(view, character.id)) return <span className="text-quiet">{t("held")}</span>;
    return <strong className="text-amber">{t("acting")}</strong>;
  }
  const ahead = stillToAct(view).findIndex(({ id }) => id === character.id);
  return (
    <span className="text-quiet">{ahead < 0 ? t("done", { round }) : t("coming", { ahead })}</span>
  );
}
