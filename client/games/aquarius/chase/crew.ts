import { fillColour } from "@/client/ui/avatar";
import { figureIn } from "@/rules/aquarius/characters/figures";
import type { FigureView } from "@/rules/aquarius/characters/sheet";
import { carsIn, occupantsOf } from "@/rules/aquarius/vehicles/lane";
import type { CarView, ChaseView } from "@/rules/aquarius/vehicles/record";
import type { View } from "@/rules/core/view";

export function driverOf(view: View, { driverId }: CarView): FigureView | undefined {
  return driverId === null ? undefined : figureIn(view, driverId);
}

/** The driver's own colour; foes are grey, as their avatars are. */
export function paintOf(view: View, car: CarView): string {
  const driver = driverOf(view, car);
  return driver && !driver.npc ? fillColour(driver.colour) : "#c8cbd2";
}

/** The vehicle whose gap a screen shows: a pursuing player's own, and otherwise the quarry. */
export function vantageIn(view: View, chase: ChaseView): CarView {
  const own = (id: string): boolean => figureIn(view, id)?.seatId === view.viewer.seatId;
  const rides = view.viewer.role === "player" ? carsIn(chase) : [];
  return rides.find((car) => !car.lost && occupantsOf(car).some(own)) ?? chase.quarry;
}
