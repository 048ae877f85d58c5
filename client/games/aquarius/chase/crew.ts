import { fillColour } from "@/client/ui/avatar";
import { figureIn } from "@/rules/aquarius/characters/figures";
import type { FigureView } from "@/rules/aquarius/characters/sheet";
import { carsIn, runningChase } from "@/rules/aquarius/vehicles/lane";
import type { Wheel } from "@/rules/aquarius/chase/options";
import type { CarView } from "@/rules/aquarius/vehicles/record";
import type { Part } from "@/rules/aquarius/checks/pool";
import type { View } from "@/rules/core/view";

export function driverOf(view: View, { driverId }: CarView): FigureView | undefined {
  return driverId === null ? undefined : figureIn(view, driverId);
}

/** The driver's own colour; foes are grey, as their avatars are. */
export function paintOf(view: View, car: CarView): string {
  const driver = driverOf(view, car);
  return driver && !driver.npc ? fillColour(driver.colour) : "#c8cbd2";
}

/** Undefined unless the viewer plays this vehicle's driver. */
export function wheelIn(
  view: View,
  carId: string | undefined,
  extra: Part[] = [],
): Wheel | undefined {
  const chase = runningChase(view);
  const car = chase && carsIn(chase).find(({ id }) => id === carId);
  const sheet = car && driverOf(view, car)?.sheet;
  return chase && car && sheet ? { view, chase, car, sheet, extra } : undefined;
}
