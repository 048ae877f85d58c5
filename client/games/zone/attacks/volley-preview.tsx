import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { OddsBar } from "@/client/ui/bars";
import { Card } from "@/client/ui/card";
import { percent, signed } from "@/client/ui/figures";
import { chanceToHit, type Volley } from "@/rules/zone/attacks/volley";
import { bonusOf, chanceToMeet } from "@/rules/zone/checks/odds";
import { PartChips } from "../checks/throw-line";

export function VolleyPreview({ volley }: { volley: Volley }): ReactNode {
  const t = useTranslations();
  const { arm, dice, floor } = volley;
  return (
    <Card className="flex flex-col gap-2 py-2.5 mapped:flex-col-reverse mapped:pt-1">
      <PartChips parts={dice[0] ?? []}>
        <span className="text-xs text-quiet">{t("checks.versus", { target: floor })}</span>
      </PartChips>
      {arm.mode === "burst" && dice.length > 1 && (
        <ol
          aria-label={t("attacks.eachDie")}
          className="grid grid-cols-5 gap-1 text-center text-xs"
        >
          {dice.map((parts, index) => (
            <li key={index} className="rounded-md bg-raised py-0.5">
              <strong className="block">{signed(bonusOf(parts))}</strong>{" "}
              <span className="text-quiet">{percent(chanceToMeet(bonusOf(parts), floor))}</span>
            </li>
          ))}
        </ol>
      )}
      <OddsBar label={t("attacks.chance", { count: dice.length })} chance={chanceToHit(volley)} />
    </Card>
  );
}
