import { getRow } from "@/rules/core/rule-tables/lookup";
import type { View } from "@/rules/core/view";
import { chaseId } from "./figures";
import type { CarView, Chases, ChaseView } from "./record";
import type { Vehicle, VehicleTable } from "./tables";

/** The chase on the table, even if it is over. */
export function chaseIn(view: View): ChaseView | undefined {
  return view.find<Chases>("chase", chaseId(view));
}

export function runningChase(view: View): ChaseView | undefined {
  const chase = chaseIn(view);
  return chase?.outcome === null ? chase : undefined;
}

export function isQuarry({ place }: Pick<CarView, "place">): boolean {
  return place === 0;
}

/** The pursuers that are still in the chase, nearest first. */
export function onTheTail({ pursuers }: ChaseView): CarView[] {
  return pursuers.filter(({ lost }) => !lost).sort((a, b) => a.gap - b.gap);
}

export function carsIn(chase: ChaseView): CarView[] {
  return [chase.quarry, ...chase.pursuers.filter(({ lost }) => !lost)];
}

export function occupantsOf(car: Pick<CarView, "driverId" | "passengerIds">): string[] {
  return car.driverId === null ? car.passengerIds : [car.driverId, ...car.passengerIds];
}

/** The vehicle that a character is aboard, in a chase that is running. */
export function carOf(view: View, characterId: string): CarView | undefined {
  const chase = runningChase(view);
  return chase && carsIn(chase).find((car) => occupantsOf(car).includes(characterId));
}

/** As `carOf`, but also one that was left behind, for as long as the lane shows it. */
export function rideOf(view: View, characterId: string): CarView | undefined {
  const chase = chaseIn(view);
  if (!chase || chase.outcome === "caught") return undefined;
  return [chase.quarry, ...chase.pursuers].find((car) => occupantsOf(car).includes(characterId));
}

export function vehicleOf(view: View, car: Pick<CarView, "vehicle">): Vehicle {
  return getRow<VehicleTable>(view, "vehicles", car.vehicle);
}

/** A pursuer never passes: it comes alongside. */
export function gapAfter(gap: number, quarrySpeed: number, pursuerSpeed: number): number {
  return Math.max(0, gap + quarrySpeed - pursuerSpeed);
}

/** The vehicles that this one could ram. */
export function alongside(chase: ChaseView, car: CarView): CarView[] {
  if (isQuarry(car)) return onTheTail(chase).filter(({ gap }) => gap === 0);
  return car.gap === 0 ? [chase.quarry] : [];
}

export function carDrivenBy(view: View, characterId: string): CarView | undefined {
  const car = carOf(view, characterId);
  return car?.driverId === characterId ? car : undefined;
}
