import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { OddsBar } from "@/client/ui/bars";
import { Card } from "@/client/ui/card";
import { signed } from "@/client/ui/figures";
import { bonusOf, D20, type Part, type Prospect } from "@/rules/zone/checks/odds";
import { PartChips } from "./throw-line";

/** `d20 +2` */
export function formulaOf(parts: readonly Part[], sides = D20): string {
  const bonus = bonusOf(parts);
  return bonus === 0 ? `d${sides}` : `d${sides} ${signed(bonus)}`;
}

interface ProspectCardProps {
  prospect: Prospect;
  sides?: number;
  /** A secret target has no odds. */
  secret?: boolean;
}

export function ProspectCard({
  prospect: { parts, target, chance },
  sides,
  secret,
}: ProspectCardProps): ReactNode {
  const t = useTranslations("checks");
  return (
    <Card className="flex flex-col gap-2">
      <PartChips parts={parts} />
      <p className="flex flex-wrap items-baseline gap-x-2 text-quiet [&>strong]:text-2xl [&>strong]:font-extrabold [&>strong]:text-text">
        <strong>{formulaOf(parts, sides)}</strong> {target === null && t("highIsGood")}
        {target !== null &&
          (secret ? (
            t("againstSecret")
          ) : (
            <>
              {t("against")} <strong>{target}</strong>
            </>
          ))}
      </p>
      {chance !== null && !secret && <OddsBar label={t("chance")} chance={chance} />}
    </Card>
  );
}
