import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useLocalized, useRefusal } from "@/client/i18n/hooks";
import { OptionCard, type OptionCardProps } from "@/client/ui/option";
import { type Attempt, gapOf, type Wheel } from "@/rules/aquarius/chase/options";

/** "closes to 50 m" */
export function useGapWords({ chase, car }: Wheel): (gap: number) => string {
  const t = useTranslations("chase");
  return (gap) => {
    if (gap >= chase.escapeAt) return t("effect.escape", { gap });
    if (gap === 0) return t("effect.alongside");
    const now = gapOf(chase, car);
    if (gap === now) return t("effect.stays", { gap });
    return t(gap > now ? "effect.opens" : "effect.closes", { gap });
  };
}

export function MoveList({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="@container">
      <div className="grid gap-2 @lg:grid-cols-2">{children}</div>
    </div>
  );
}

interface MoveCardProps extends Partial<OptionCardProps> {
  attempt: Attempt;
  /** What a success would do. */
  effect: string;
}

/** A manoeuvre with its pool, its difficulty, its chance and its effect. One tap rolls it. */
export function MoveCard({ attempt, effect, reason, ...rest }: MoveCardProps): ReactNode {
  const t = useTranslations("chase");
  const localized = useLocalized();
  const refusal = useRefusal();
  const { manoeuvre, dice, difficulty, chance, barred } = attempt;
  return (
    <OptionCard
      title={localized(manoeuvre.name)}
      detail={`${t("roll", { dice, difficulty })} · ${effect}`}
      chance={chance}
      reason={barred ? refusal(barred) : reason}
      {...rest}
    />
  );
}
