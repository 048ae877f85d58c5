import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useView } from "@/client/kit/hooks";
import { OddsBar } from "@/client/ui/bars";
import { Card } from "@/client/ui/card";
import { type AttackPlan, isStoppedByCover } from "@/rules/aquarius/attacks/attack-plan";
import { armourParts } from "@/rules/aquarius/positions/bearing";
import {
  chanceAgainst,
  defenceByStandingOrder,
  defencePool,
  isUnseen,
} from "@/rules/aquarius/attacks/defence-plan";
import type { FigureView } from "@/rules/aquarius/characters/sheet";
import { chanceOf, diceIn, poolSize } from "@/rules/aquarius/checks/pool";
import { PoolChips } from "../checks/pool-chips";

interface AttackOddsProps {
  attackerId: string;
  target: FigureView | undefined;
  plan: AttackPlan;
  /** In all, from every magazine. */
  rounds?: number;
}

/** The pool and its chance; also against the target's defence, if this seat can see their sheet. */
export function AttackOdds({ attackerId, target, plan, rounds = 0 }: AttackOddsProps): ReactNode {
  const t = useTranslations("attacks");
  const view = useView();
  const { kind, still, defended, difficulty, bullets } = plan;
  const unseen = isUnseen(view, attackerId, target, plan.bearing);
  const answer = target?.sheet && !unseen ? defenceByStandingOrder(view, target.id, kind) : null;
  const damage = [
    ...plan.damage,
    ...(target && kind === "shot" ? armourParts(view, target.id) : []),
  ];
  const [dice, diceIfDefended] = [poolSize(view, still), poolSize(view, defended)];
  return (
    <Card className="flex flex-col gap-2 mapped:pt-1">
      <div className="group-has-data-turn-map/attack:order-1">
        <PoolChips parts={still} />
      </div>
      {isStoppedByCover(view, plan) && (
        <p className="text-sm font-bold text-harm">{t("coverStops")}</p>
      )}
      <OddsBar
        label={t(target && !unseen ? "oddsIfStill" : "odds", { dice, difficulty })}
        chance={chanceOf(view, still, difficulty)}
      />
      {target && answer && answer.defence !== "none" && (
        <OddsBar
          label={t("oddsIfDefended", { dice: diceIfDefended, defence: answer.defence })}
          chance={chanceAgainst(
            view,
            plan,
            defencePool(view, target.id, answer.defence, answer.actions),
          )}
        />
      )}
      {target && !target.sheet && !unseen && diceIfDefended !== dice && (
        <p className="text-xs text-quiet">{t("diceIfDodged", { dice: diceIfDefended })}</p>
      )}
      <p className="order-2 text-xs text-quiet">
        {t(kind === "shot" ? "spends" : "deals", {
          rounds,
          bullets,
          dice: Math.max(0, diceIn(damage)),
        })}
      </p>
      {damage.length > 1 && (
        <div className="order-2">
          <PoolChips parts={damage} />
        </div>
      )}
    </Card>
  );
}
