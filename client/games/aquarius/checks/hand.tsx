import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { DiceRow } from "@/client/ui/dice";
import type { Hand } from "@/rules/aquarius/checks/card-schema";

interface HandDiceProps extends Pick<Hand, "faces" | "boosts"> {
  size?: "small" | "medium" | "large";
  className?: string;
}

/** The dice of a check, with the bought ones in amber and named. */
export function HandDice({ faces, boosts, size, className }: HandDiceProps): ReactNode {
  const t = useTranslations("checks");
  return (
    <DiceRow
      size={size}
      className={className}
      faces={[...faces, ...boosts.map(({ face }) => ({ face, tone: "amber" as const }))]}
    >
      {boosts.length > 0 && (
        <span className="text-xs text-amber">
          {boosts.map(({ source }) => t(`boost.${source}`)).join(", ")}
        </span>
      )}
    </DiceRow>
  );
}
