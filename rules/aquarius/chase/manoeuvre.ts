import { findRow, settingsOf } from "@/rules/core/rule-tables/lookup";
import type { View } from "@/rules/core/view";
import type { Sheet } from "../characters/sheet";
import { modifier, type Part, poolFor } from "../checks/pool";
import { BURST_TYRE_HANDLING, SPEED_STEP } from "../vehicles/figures";
import { vehicleOf } from "../vehicles/lane";
import type { CarView, ChaseView } from "../vehicles/record";
import type { ChaseSettings, Manoeuvre, RoadTable } from "../vehicles/tables";

/** The pool of a control check: Driving, or Riding for a horse. */
export function controlPool(view: View, car: CarView, sheet: Sheet): Part[] {
  const skill = vehicleOf(view, car).kind === "horse" ? "riding" : "driving";
  return poolFor(view, sheet, { skill });
}

export function roadParts(view: View, { road }: Pick<ChaseView, "road">): Part[] {
  return road.flatMap((id) => {
    const row = findRow<RoadTable>(view, "roads", id);
    return row ? modifier(row.name, row.dice, "manoeuvre") : [];
  });
}

export function manoeuvrePool(view: View, chase: ChaseView, car: CarView, sheet: Sheet): Part[] {
  const { handling, average } = vehicleOf(view, car);
  const overAverage = Math.floor(Math.max(0, car.speed - average) / SPEED_STEP);
  return [
    ...controlPool(view, car, sheet),
    ...modifier("handling", handling, "manoeuvre"),
    ...modifier("burst-tyre", car.burstTyres * BURST_TYRE_HANDLING, "chase-passengers"),
    ...roadParts(view, chase),
    ...modifier("speed", -overAverage, "manoeuvre"),
  ];
}

export function difficultyAt(view: View, { difficulty, safe }: Manoeuvre, speed: number): number {
  const { kmhPerPoint } = settingsOf<ChaseSettings>(view, "chases");
  return difficulty + Math.floor(Math.max(0, speed - safe) / kmhPerPoint);
}

export function speedGaining(view: View, car: CarView, gain: number | null): number {
  return Math.min(vehicleOf(view, car).maximum, car.speed + (gain ?? 0));
}

export function speedSlowing({ speed }: CarView): number {
  return Math.max(0, speed - SPEED_STEP);
}

/** The speed of one who does not follow a manoeuvre, or tries to and fails. */
export function speedDropping(car: CarView, { gain, safe }: Manoeuvre): number {
  return gain === null ? Math.min(safe, speedSlowing(car)) : car.speed;
}

/** The speed of a pursuer whose answer succeeds. A bolder one counts as repeating, and gains. */
export function speedAnswering(view: View, car: CarView, set: Manoeuvre, made: Manoeuvre): number {
  const pressed = made.id === set.id ? 0 : SPEED_STEP;
  return speedGaining(view, car, (set.gain ?? 0) + pressed);
}
