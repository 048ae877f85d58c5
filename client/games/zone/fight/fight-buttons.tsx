import { clsx } from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { CommandButton } from "@/client/kit/command-button";
import { useFromView } from "@/client/kit/hooks";
import { fightIn, isDecided } from "@/rules/zone/fight/lookup";

export function EndFight({ fightId }: { fightId: string }): ReactNode {
  const t = useTranslations("fight");
  const decided = useFromView(isDecided);
  return (
    <CommandButton
      variant={decided ? "primary" : "plain"}
      className={clsx("text-sm", !decided && "text-text")}
      command={{ type: "fight.end", fightId }}
    >
      {t("end")}
    </CommandButton>
  );
}

export function PassTurn(): ReactNode {
  const t = useTranslations("fight");
  const fight = useFromView(fightIn);
  if (!fight) return null;
  const groupId = fight.fighters.find(({ acting }) => acting)?.groupId;
  return (
    <CommandButton command={groupId ? { type: "turn.pass", round: fight.round, groupId } : null}>
      {fight.bySide ? t("endSideTurn") : t("endTurn")}
    </CommandButton>
  );
}
