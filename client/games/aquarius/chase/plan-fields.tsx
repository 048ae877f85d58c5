import { ArrowLeftRight, Plus, X } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useView } from "@/client/kit/hooks";
import { Button, IconButton } from "@/client/ui/button";
import { Panel } from "@/client/ui/card";
import { MultiChoiceGrid } from "@/client/ui/choices";
import { Disclosure } from "@/client/ui/disclosure";
import { SelectField } from "@/client/ui/fields";
import { MOST_PURSUERS, STARTING_GAP } from "@/rules/aquarius/vehicles/figures";
import { vehicleOf } from "@/rules/aquarius/vehicles/lane";
import { ConditionFields, GapField, SpeedField, VehicleField } from "./fields";
import { type ChasePlan, type Crew, newCrew, type Rider, turnedRound, withCrew } from "./plan";

export interface PlanFieldsProps {
  plan: ChasePlan;
  onChange: (plan: ChasePlan) => void;
  riders: readonly Rider[];
}

function CrewFields(
  props: PlanFieldsProps & { crew: Crew & { gap?: number }; place: number },
): ReactNode {
  const { plan, onChange, riders, crew, place } = props;
  const t = useTranslations("chase");
  const view = useView();
  const change = (fields: Partial<typeof crew>): void => onChange(withCrew(plan, place, fields));
  const several = plan.pursuers.length > 1;
  const title = place === 0 ? t("quarry") : t("pursuer", { place: several ? place : 0 });
  const people = riders.map(({ id, name }) => ({ value: id, title: name }));
  const aboard = riders.filter(({ id }) => crew.passengerIds.includes(id)).map(({ name }) => name);
  const remove = several && place > 0 && (
    <IconButton
      label={t("setUp.removePursuer", { place })}
      className="-m-2"
      onClick={() => onChange({ ...plan, pursuers: plan.pursuers.toSpliced(place - 1, 1) })}
    >
      <X aria-hidden size={18} />
    </IconButton>
  );
  return (
    <Panel title={title} aside={remove}>
      <div className="grid grid-cols-2 gap-2 @max-md:*:nth-[-n+2]:col-span-2">
        <SelectField
          required
          label={t("setUp.driver")}
          options={[{ value: "", title: t("setUp.nobody"), disabled: true }, ...people]}
          value={crew.driverId}
          onChange={(driverId) => change({ driverId })}
        />
        <VehicleField
          value={crew.vehicle}
          onChange={(vehicle) =>
            change({ vehicle, speed: Math.min(crew.speed, vehicleOf(view, { vehicle }).maximum) })
          }
        />
        <SpeedField
          key={crew.vehicle}
          vehicle={crew.vehicle}
          value={crew.speed}
          onChange={(speed) => change({ speed })}
        />
        {crew.gap !== undefined && (
          <GapField value={crew.gap} onChange={(gap) => change({ gap })} />
        )}
      </div>
      <Disclosure
        className="-my-2 open:mb-0"
        summary={t("setUp.aboard", { count: aboard.length, names: aboard.join(", ") })}
      >
        <MultiChoiceGrid
          hideLabel
          label={t("setUp.passengers")}
          options={people.filter(({ value }) => value !== crew.driverId)}
          values={crew.passengerIds}
          onChange={(passengerIds) => change({ passengerIds })}
        />
      </Disclosure>
    </Panel>
  );
}

/** The whole of a chase's set-up but its title, for starting one now or saving one for later. */
export function PlanFields(props: PlanFieldsProps): ReactNode {
  const { plan, onChange, riders } = props;
  const t = useTranslations("chase.setUp");
  const view = useView();
  const crews = [plan.quarry, ...plan.pursuers];

  function addPursuer(): void {
    const taken = crews.flatMap(({ driverId, passengerIds }) => [driverId, ...passengerIds]);
    const crew = newCrew(view, riders.find(({ id }) => !taken.includes(id))?.id);
    onChange({ ...plan, pursuers: [...plan.pursuers, { ...crew, gap: STARTING_GAP }] });
  }

  return (
    <>
      <div className="grid items-start gap-2.5 @2xl:grid-cols-2">
        {crews.map((crew, place) => (
          <CrewFields key={place} {...props} crew={crew} place={place} />
        ))}
      </div>
      <div className="flex flex-wrap gap-2">
        <Button onClick={() => onChange(turnedRound(plan))}>
          <ArrowLeftRight aria-hidden size={16} /> {t("swap")}
        </Button>
        <Button disabled={plan.pursuers.length >= MOST_PURSUERS} onClick={addPursuer}>
          <Plus aria-hidden size={16} /> {t("addPursuer")}
        </Button>
      </div>
      <ConditionFields
        value={plan}
        onChange={(conditions) => onChange({ ...plan, ...conditions })}
      />
    </>
  );
}
