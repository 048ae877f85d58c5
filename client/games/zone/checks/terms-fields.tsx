import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { signed } from "@/client/ui/figures";
import { Stepper } from "@/client/ui/stepper";
import { HIGHEST_TARGET, WIDEST_MODIFIER } from "@/rules/zone/characters/check-kinds";

interface NumberProps {
  value: number;
  onChange: (value: number) => void;
}

export function ModifierStepper(props: NumberProps): ReactNode {
  const t = useTranslations("checks");
  return (
    <Stepper
      label={t("modifier")}
      min={-WIDEST_MODIFIER}
      max={WIDEST_MODIFIER}
      format={signed}
      {...props}
    />
  );
}

export function TargetStepper(props: NumberProps): ReactNode {
  const t = useTranslations("checks");
  return <Stepper label={t("target")} max={HIGHEST_TARGET} {...props} />;
}
