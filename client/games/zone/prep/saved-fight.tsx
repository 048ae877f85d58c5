import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { SetupProps } from "@/client/kit/prep/encounter-kind";
import { NumberField } from "@/client/ui/fields";
import { FARTHEST_FOES } from "@/rules/zone/prep/distance";
import { OpeningChoice } from "../fight/opening-choice";

export function SavedFight({ setup, onChange }: SetupProps): ReactNode {
  const t = useTranslations("fight");
  const { ambushBy, spot, ...place } = setup;
  const { metres, ...opening } = setup;
  const ambushed = ambushBy === "party" || ambushBy === "foes";
  return (
    <>
      <OpeningChoice
        value={ambushed ? { by: ambushBy, spot: spot !== false } : undefined}
        onChange={(ambush) =>
          onChange(ambush ? { ...place, ambushBy: ambush.by, spot: ambush.spot } : place)
        }
      />
      <NumberField
        label={t("distance")}
        hint={t("distanceHint")}
        min={0}
        max={FARTHEST_FOES}
        value={typeof metres === "number" ? metres : null}
        onChange={(value) => onChange({ ...opening, metres: value })}
        onClear={() => onChange(opening)}
      />
    </>
  );
}
