import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useViewer } from "@/client/kit/hooks";
import { signed } from "@/client/ui/figures";
import { Stepper } from "@/client/ui/stepper";
import type { Bearing } from "@/rules/aquarius/positions/bearing";
import { CoverSelect, MetresField } from "./ground-fields";

export interface Corrections {
  metres?: number;
  cover?: string;
  modifier?: number;
}

/** The attacker's changes. They are for one target, and lapse when another is chosen. */
export function useCorrections(
  targetId: string | undefined,
): [Corrections, (change: Corrections | null) => void] {
  const [held, hold] = useState<{ targetId?: string; values: Corrections }>({ values: {} });
  const values = held.targetId === targetId ? held.values : {};
  return [values, (change) => hold({ targetId, values: change ? { ...values, ...change } : {} })];
}

interface CorrectionFieldsProps {
  bearing: Bearing;
  withCover?: boolean;
  modifier: number | undefined;
  onChange: (change: Corrections) => void;
}

export function CorrectionFields({
  bearing,
  withCover,
  modifier = 0,
  onChange,
}: CorrectionFieldsProps): ReactNode {
  const t = useTranslations("attacks");
  const { role } = useViewer();
  return (
    <>
      <div className="grid auto-cols-fr grid-flow-col gap-2">
        <MetresField
          label={t("distance")}
          disabled={bearing.on === "road"}
          hint={bearing.on !== "plane" && t(`measured.${bearing.on}`)}
          value={bearing.metres}
          onChange={(metres) => onChange({ metres })}
        />
        {withCover && (
          <CoverSelect
            label={t("cover")}
            value={bearing.cover}
            onChange={(cover) => onChange({ cover })}
          />
        )}
      </div>
      {role === "gm" ? (
        <Stepper
          label={t("modifier")}
          value={modifier}
          onChange={(dice) => onChange({ modifier: dice })}
          min={-20}
          max={20}
          format={signed}
        />
      ) : (
        <p className="text-xs text-quiet">{t("correctionsShow")}</p>
      )}
    </>
  );
}
