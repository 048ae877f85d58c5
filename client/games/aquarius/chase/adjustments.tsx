import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useCommand, useView } from "@/client/kit/hooks";
import { Button } from "@/client/ui/button";
import { cardClass } from "@/client/ui/card";
import { NumberField, SelectField } from "@/client/ui/fields";
import { Heading } from "@/client/ui/headings";
import { figureIn } from "@/rules/aquarius/characters/figures";
import { carsIn, isQuarry, occupantsOf } from "@/rules/aquarius/vehicles/lane";
import type { CarView, ChaseView } from "@/rules/aquarius/vehicles/record";
import type { AnyCommand } from "@/rules/registry";
import { ConditionFields, type Conditions, GapField, SpeedField } from "./fields";
import { useRoleName } from "./readings";

interface RulingProps {
  title: string;
  /** Null until something has been changed. */
  command: AnyCommand | null;
  onSaved: () => void;
  children: ReactNode;
}

function Ruling({ title, command, onSaved, children }: RulingProps): ReactNode {
  const t = useTranslations("ui");
  const { send, busy } = useCommand();
  return (
    <form
      aria-label={title}
      className={`${cardClass()} flex flex-col gap-2`}
      onSubmit={(event) => {
        event.preventDefault();
        if (command) void send(command).then((saved) => saved && onSaved());
      }}
    >
      <div className="flex items-center justify-between gap-2">
        <Heading as="h3" size="small">
          {title}
        </Heading>
        <Button
          type="submit"
          variant={command ? "primary" : "plain"}
          disabled={!command}
          busy={busy}
        >
          {t("save")}
        </Button>
      </div>
      {children}
    </form>
  );
}

type Edits = Partial<Pick<CarView, "speed" | "gap" | "burstTyres"> & { driverId: string }>;

function CarRuling({ chase, car }: { chase: ChaseView; car: CarView }): ReactNode {
  const t = useTranslations("chase.setUp");
  const view = useView();
  const [edits, setEdits] = useState<Edits | null>(null);
  const edit = (change: Edits): void => setEdits({ ...edits, ...change });
  const { speed, gap, burstTyres, driverId } = { ...car, ...edits };
  const aboard = occupantsOf(car).map((id) => ({
    value: id,
    title: figureIn(view, id)?.name ?? "",
  }));
  const empty = car.driverId === null ? [{ value: "", title: t("nobody"), disabled: true }] : [];
  return (
    <Ruling
      title={useRoleName()(chase, car)}
      command={edits && { type: "car.update", carId: car.id, ...edits }}
      onSaved={() => setEdits(null)}
    >
      <div className="grid grid-cols-2 gap-2 @2xl:grid-cols-4">
        <SelectField
          label={t("driver")}
          options={[...empty, ...aboard]}
          value={driverId ?? ""}
          onChange={(id) => edit({ driverId: id })}
        />
        <SpeedField
          vehicle={car.vehicle}
          value={speed}
          onChange={(value) => edit({ speed: value })}
        />
        <NumberField
          label={t("burstTyres")}
          min={0}
          max={100}
          value={burstTyres}
          onChange={(value) => edit({ burstTyres: value })}
        />
        {!isQuarry(car) && <GapField value={gap} onChange={(value) => edit({ gap: value })} />}
      </div>
    </Ruling>
  );
}

/** The GM's last word on speeds, gaps, who drives, and the road. */
export function Adjustments({ chase }: { chase: ChaseView }): ReactNode {
  const t = useTranslations("chase.setUp");
  const { road, escapeAt, askControl } = chase;
  const [edited, setEdited] = useState<Conditions | null>(null);
  return (
    <>
      {carsIn(chase).map((car) => (
        <CarRuling key={car.id} chase={chase} car={car} />
      ))}
      <Ruling
        title={t("conditions")}
        command={edited && { type: "chase.update", ...edited }}
        onSaved={() => setEdited(null)}
      >
        <ConditionFields value={edited ?? { road, escapeAt, askControl }} onChange={setEdited} />
      </Ruling>
    </>
  );
}
