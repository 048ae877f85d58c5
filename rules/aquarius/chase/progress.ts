import { defineEvent } from "@/rules/core/events";
import type { Table } from "@/rules/core/table";
import { hasActionsLeft } from "../rounds/action-plan";
import { fight } from "../rounds/fight";
import { endTurn } from "../rounds/turns";
import { changeCar } from "./cars";
import { CHASE_ID } from "./figures";
import { type Car, chases } from "./record";

/** Every driver has had their turn, and nothing is left hanging. */
export const driversDone = defineEvent<null>("drivers-done");

/** The vehicles in a running chase, unless a roll or an answer of one of them is under way. */
function settledCars(table: Table): Car[] | undefined {
  const chase = table.find(chases, CHASE_ID);
  if (chase?.outcome !== null) return undefined;
  const cars = Object.values(chase.cars).filter(({ lost }) => !lost);
  return cars.some(({ unsettled }) => unsettled > 0) ? undefined : cars;
}

/** Moves the gaps once the drivers are done, and passes the turn of a driver who has moved. */
export function carryOn(table: Table): void {
  const { order } = table.one(fight);
  const done = ({ turn, driverId }: Car): boolean =>
    turn !== "to-come" || driverId === null || !order.includes(driverId);
  if (settledCars(table)?.every(done)) table.emit(driversDone, null);

  const { acting, fighters } = table.one(fight);
  const tally = acting === null ? undefined : fighters[acting]?.tally;
  const moved = settledCars(table)?.some((car) => car.driverId === acting && car.turn === "used");
  if (moved && tally && (tally.declared === null || !hasActionsLeft(tally))) endTurn(table);
}

/** Makes the round wait for something of this vehicle's, until `release`. */
export function hold(table: Table, carId: string): void {
  changeCar(table, carId, (car) => void car.unsettled++);
}

export function release<Of extends { carId: string }>(table: Table, { carId }: Of): void {
  changeCar(table, carId, (car) => void (car.unsettled = Math.max(0, car.unsettled - 1)));
  carryOn(table);
}
