import type { ReactNode } from "react";
import { useWords } from "@/client/kit/words";
import { Segmented } from "@/client/ui/choices";
import { Stepper } from "@/client/ui/stepper";
import type { Arm } from "@/rules/zone/characters/arms";
import { allowanceOf } from "@/rules/zone/attacks/volley";

export const SPECIAL = "special";
const MOST_SEGMENTS = 6;

/** How many strikes or rounds, as a numeral, or `SPECIAL`. */
export function CountChoice({
  arm,
  value,
  onChange,
}: {
  arm: Arm;
  value: string;
  onChange: (value: string) => void;
}): ReactNode {
  const { t } = useWords();
  const { least, most } = allowanceOf(arm);
  const label = t(`attacks.count.${arm.mode}`);
  if (most - least >= MOST_SEGMENTS) {
    return (
      <Stepper
        label={label}
        value={Number(value)}
        min={least}
        max={most}
        onChange={(count) => onChange(String(count))}
      />
    );
  }
  const counts = Array.from({ length: most - least + 1 }, (_, index) => String(least + index));
  const options = [
    ...counts.map((count) => ({ value: count, title: count })),
    ...(arm.unarmed ? [{ value: SPECIAL, title: t("attacks.special") }] : []),
  ];
  return (
    options.length > 1 && (
      <Segmented label={label} options={options} value={value} onChange={onChange} />
    )
  );
}
