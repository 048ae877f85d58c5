import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Stepper } from "@/client/ui/stepper";

interface PointsProps {
  left: number;
  value: number;
  onChange: (points: number) => void;
}

/** Confidence points to spend on dice, with a warning when that could bring a faint. */
export function Points({ left, value, onChange }: PointsProps): ReactNode {
  const t = useTranslations("psychic");
  const after = left - value;
  return (
    <>
      <Stepper
        label={t("spend")}
        detail={t("spendHint", { after })}
        max={left}
        value={value}
        onChange={onChange}
      />
      {after <= 1 && (
        <p className="text-sm text-harm">{after === 0 ? t("willFaint") : t("mayFaint")}</p>
      )}
    </>
  );
}
