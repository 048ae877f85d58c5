import { useTranslations } from "next-intl";
import { Fragment, type ReactNode } from "react";
import { useLocalized } from "@/app/_i18n/hooks";
import { Chip, Chips, ModifierChip } from "@/app/_ui/chip";
import { Die } from "@/app/_ui/dice";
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
  return (
    <Chips>
      {parts.map(({ label, value, rule, threshold }, index) => (
        <Fragment key={index}>
          {(value !== 0 || threshold === undefined) && (
            <ModifierChip label={localized(label)} value={value} rule={rule} />
          )}
          {threshold !== undefined && (
            <ModifierChip
              base
              label={t("threshold", { perk: localized(label) })}
              value={threshold}
              rule={rule}
            />
          )}
        </Fragment>
      ))}
      {children}
    </Chips>
  );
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
  children,
}: Pick<ThrowDieProps, "roll" | "sides"> & { children: ReactNode }): ReactNode {
  return (
    <div className="flex items-center gap-2">
      <ThrowDie roll={roll} sides={sides} />
      <div className="min-w-0 flex-1">
        <PartChips parts={roll.die?.parts ?? []}>
          <CriticalChip roll={roll} />
        </PartChips>
      </div>
      {children}
    </div>
  );
}
