import { clsx } from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useLocalized } from "@/client/i18n/hooks";
import { useView } from "@/client/kit/hooks";
import { ChoiceGrid } from "@/client/ui/choices";
import { signed } from "@/client/ui/figures";
import type { AimTable } from "@/rules/aquarius/arms/target-tables";
import { rowsOf } from "@/rules/core/rule-tables/lookup";

/** Later shapes lie over earlier ones. */
const SHAPES: [aim: string, path: string][] = [
  ["limb", "M24 60q-9 2-11 12L3 138q-1 8 6 9t8-6l11-55zM86 60q9 2 11 12l10 66q1 8-6 9t-8-6L82 86z"],
  ["limb", "M31 149h22l-3 91q0 8-9 8t-9-8zM57 149h22l-1 91q0 8-9 8t-9-8z"],
  ["torso", "M34 54h42q8 0 8 8l-5 45H31l-5-45q0-8 8-8z"],
  ["belly", "M31 110h48l1 36H30z"],
  ["head", "M55 2a21 24 0 1 0 .01 0z"],
  ["head", "M66 91c-15-9-12-23-3-21l3 3 3-3c9-2 12 12-3 21z"],
  ["eye", "M39 22q6.5-8 13 0q-6.5 8-13 0zM58 22q6.5-8 13 0q-6.5 8-13 0z"],
];

/** The body to tap on, and beside it the same parts as a list, for a thumb or a keyboard. */
export function AimFigure({
  value,
  onChange,
}: {
  value: string;
  onChange: (aim: string) => void;
}): ReactNode {
  const t = useTranslations("attacks");
  const localized = useLocalized();
  const aims = rowsOf<AimTable>(useView(), "aims");
  return (
    <div className="flex items-center gap-4">
      <svg aria-hidden viewBox="0 0 110 250" className="w-28 shrink-0">
        {SHAPES.map(([aim, path]) => (
          <path
            key={path}
            d={path}
            data-aim={aim}
            onClick={() => onChange(aim)}
            className={clsx(
              "cursor-pointer transition-colors",
              aim === value
                ? "fill-amber-fill stroke-amber"
                : "fill-raised stroke-quiet hover:fill-edge",
            )}
          />
        ))}
      </svg>
      <ChoiceGrid
        label={t("aim")}
        hideLabel
        columns={1}
        className="flex-1"
        options={aims.map(({ id, name, toHit, damage }) => ({
          value: id,
          title: localized(name),
          detail: t("aimDetail", { toHit: signed(toHit), damage: signed(damage) }),
        }))}
        value={value}
        onChange={onChange}
      />
    </div>
  );
}
