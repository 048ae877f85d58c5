import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { SetupProps } from "@/client/kit/prep/encounter-kind";
import { Panel } from "@/client/ui/card";
import { Segmented } from "@/client/ui/choices";
import { Stepper } from "@/client/ui/stepper";
import {
  ESCAPE_GAP,
  MOST_PURSUERS,
  STARTING_GAP,
  STARTING_SPEED,
} from "@/rules/aquarius/vehicles/figures";
import type { ChaseSetup } from "@/rules/aquarius/prep/saved-chase";
import { ConditionFields, GapField, SpeedField, VehicleField } from "../chase/fields";

const DEFAULTS: ChaseSetup = {
  quarry: "foes",
  partyVehicle: "",
  foeVehicle: "",
  pursuers: 1,
  speed: STARTING_SPEED,
  gap: STARTING_GAP,
  road: [],
  escapeAt: ESCAPE_GAP,
  askControl: true,
};

const SIDES = ["foes", "party"] as const;

export function SavedChase({ setup, onChange }: SetupProps): ReactNode {
  const t = useTranslations("savedChase");
  const chase = { ...DEFAULTS, ...setup };
  const change = (fields: Partial<ChaseSetup>): void => onChange({ ...chase, ...fields });
  return (
    <>
      <Segmented
        label={t("quarry")}
        value={chase.quarry}
        onChange={(quarry) => change({ quarry })}
        options={SIDES.map((side) => ({ value: side, title: t(side) }))}
      />
      <div className="grid gap-2 @md:grid-cols-2">
        <Panel title={t("foes")}>
          <VehicleField
            value={chase.foeVehicle}
            onChange={(foeVehicle) => change({ foeVehicle })}
          />
        </Panel>
        <Panel title={t("party")}>
          <VehicleField
            value={chase.partyVehicle}
            onChange={(partyVehicle) => change({ partyVehicle })}
          />
        </Panel>
      </div>
      {chase.quarry === "party" && (
        <Stepper
          label={t("pursuers")}
          min={1}
          max={MOST_PURSUERS}
          value={chase.pursuers}
          onChange={(pursuers) => change({ pursuers })}
        />
      )}
      <div className="grid grid-cols-2 gap-2">
        <SpeedField
          vehicle={chase.quarry === "foes" ? chase.foeVehicle : chase.partyVehicle}
          value={chase.speed}
          onChange={(speed) => change({ speed })}
        />
        <GapField value={chase.gap} onChange={(gap) => change({ gap })} />
      </div>
      <ConditionFields value={chase} onChange={change} />
    </>
  );
}
