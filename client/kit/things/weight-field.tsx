import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { NumberField } from "@/client/ui/fields";
import { LIMITS } from "@/rules/core/limits";

const KILO = 1000;

interface WeightProps {
  grams: number;
  onChange: (grams: number) => void;
}

export function WeightField({ grams, onChange }: WeightProps): ReactNode {
  const t = useTranslations("things");
  return (
    <NumberField
      label={t("weight")}
      min={0}
      max={LIMITS.grams / KILO}
      step="any"
      value={grams / KILO || null}
      onChange={(kilos) => onChange(Math.round(kilos * KILO))}
      onClear={() => onChange(0)}
    />
  );
}
