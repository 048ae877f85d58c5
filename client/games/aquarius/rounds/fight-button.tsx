import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useFromView } from "@/client/kit/hooks";
import { fightIn } from "@/rules/aquarius/rounds/order";
import { DialogButton } from "../controls/dialog-button";
import { EndTurn } from "./end-turn";
import { StartFight } from "./fight-setup";

/** The right end of the GM's bar. */
export function FightButton(): ReactNode {
  const t = useTranslations("rounds");
  return useFromView((view) => fightIn(view) !== undefined) ? (
    <EndTurn aria-keyshortcuts="E" />
  ) : (
    <DialogButton label={t("fight")}>{() => <StartFight />}</DialogButton>
  );
}
