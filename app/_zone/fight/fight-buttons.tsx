import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useCommand, useFromView } from "@/app/_table/hooks";
import { Button } from "@/app/_ui/button";
import { fightIn } from "@/rules/zone/fight/lookup";

export function FightButtons(): ReactNode {
  const t = useTranslations("fight");
  const fight = useFromView(fightIn);
  const { send, busy } = useCommand();
  if (!fight) return null;
  const acting = fight.fighters.filter((fighter) => fighter.acting);
  const groupId = acting[0]?.groupId;
  return (
    <>
      <Button busy={busy} onClick={() => void send({ type: "fight.end", fightId: fight.id })}>
        {t("end")}
      </Button>
      <Button
        busy={busy}
        disabled={!groupId}
        onClick={() => groupId && void send({ type: "turn.pass", round: fight.round, groupId })}
      >
        {fight.bySide ? t("endSideTurn") : t("endTurn")}
      </Button>
    </>
  );
}
