import { fillColour } from "@/client/ui/avatar";
import { figureIn } from "@/rules/aquarius/characters/figures";
import type { FigureView } from "@/rules/aquarius/characters/sheet";
import type { CarView } from "@/rules/aquarius/vehicles/record";
import type { View } from "@/rules/core/view";

export function driverOf(view: View, { driverId }: CarView): FigureView | undefined {
  return driverId === null ? undefined : figureIn(view, driverId);
}

/** The driver's own colour; foes are grey, as their avatars are. */
export function paintOf(view: View, car: CarView): string {
  const driver = driverOf(view, car);
  return driver && !driver.npc ? fillColour(driver.colour) : "#c8cbd2";
}
