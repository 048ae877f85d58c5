import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useCommand, useFromView } from "@/app/_table/hooks";
import { Button } from "@/app/_ui/button";
import { fightIn } from "@/rules/zone/fight/lookup";

export function EndFight({ fightId }: { fightId: string }): ReactNode {
  const t = useTranslations("fight");
  const { send, busy } = useCommand();
  return (
    <Button
      className="text-sm text-text"
      busy={busy}
      onClick={() => void send({ type: "fight.end", fightId })}
    >
      {t("end")}
    </Button>
  );
}

export function PassTurn(): ReactNode {
  const t = useTranslations("fight");
  const fight = useFromView(fightIn);
  const { send, busy } = useCommand();
  if (!fight) return null;
  const groupId = fight.fighters.find(({ acting }) => acting)?.groupId;
  return (
    <Button
      busy={busy}
      disabled={!groupId}
      onClick={() => groupId && void send({ type: "turn.pass", round: fight.round, groupId })}
    >
      {fight.bySide ? t("endSideTurn") : t("endTurn")}
    </Button>
  );
}
