import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { CommandButton } from "../command-button";

interface OverruleProps {
  entryId: string;
  /** As it stands. A roll that is neither a success nor a failure may be ruled either. */
  outcome: string | null | undefined;
  onClose: () => void;
}

export function OverruleOutcome({ entryId, outcome, onClose }: OverruleProps): ReactNode {
  const t = useTranslations("rolls");
  const others = (["success", "failure"] as const).filter((each) => each !== outcome);
  return (
    <>
      <p className="text-sm text-quiet">{t("overruleHint")}</p>
      {others.map((ruled) => (
        <CommandButton
          key={ruled}
          command={{ type: "check.overrule", entryId, success: ruled === "success" }}
          onDone={onClose}
        >
          {t(`rule.${ruled}`)}
        </CommandButton>
      ))}
    </>
  );
}
