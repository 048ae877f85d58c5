import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useLocalized } from "@/client/i18n/hooks";
import { Chip } from "@/client/ui/chip";
import { Die } from "@/client/ui/dice";
import { type Modifier, Modifiers } from "@/client/ui/modifiers";
import { D20, type Part } from "@/rules/zone/checks/odds";
import type { ThrowView } from "@/rules/zone/checks/throw";

const CRITICAL_TONES = { success: "good", failure: "harm" } as const;

export function PartChips({
  parts,
  children,
}: {
  parts: readonly Part[];
  children?: ReactNode;
}): ReactNode {
  const t = useTranslations("checks");
  const localized = useLocalized();
  const modifiers = parts.flatMap(({ label, value, rule, threshold }): Modifier[] => {
    const bonus = { label: localized(label), value, rule };
    if (threshold === undefined) return [bonus];
    const bar = {
      label: t("threshold", { perk: bonus.label }),
      value: threshold,
      base: true,
      rule,
    };
    return value === 0 ? [bar] : [bonus, bar];
  });
  return <Modifiers of={modifiers}>{children}</Modifiers>;
}

interface ThrowDieProps {
  roll: ThrowView;
  sides?: number;
  size?: "small" | "medium";
  index?: number;
}

export function ThrowDie({
  roll: { die },
  sides = D20,
  size = "medium",
  index,
}: ThrowDieProps): ReactNode {
  if (!die) return null;
  const tone = die.critical ? CRITICAL_TONES[die.critical] : "plain";
  return <Die face={die.face} sides={sides} size={size} index={index} tone={tone} />;
}

export function CriticalChip({ roll }: { roll: ThrowView }): ReactNode {
  const t = useTranslations("checks.critical");
  const critical = roll.die?.critical;
  return (
    critical && (
      <Chip tone={CRITICAL_TONES[critical]} className="font-bold">
        {t(critical)}
      </Chip>
    )
  );
}

/** The die and its modifiers on the left, and whatever is said of the total on the right. */
export function ThrowLine({
  roll,
  sides,
  ruled,
  children,
}: Pick<ThrowDieProps, "roll" | "sides"> & { ruled?: boolean; children: ReactNode }): ReactNode {
  return (
    <div className="flex items-center gap-2">
      <ThrowDie roll={roll} sides={sides} />
      <div className="min-w-0 flex-1">
        <PartChips parts={roll.die?.parts ?? []}>
          {!ruled && <CriticalChip roll={roll} />}
        </PartChips>
      </div>
      {children}
    </div>
  );
}
