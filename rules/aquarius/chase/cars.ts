import { refuse } from "@/rules/core/refusal";
import type { Table } from "@/rules/core/table";
import { characters, type Figure } from "../characters/sheet";
import type { Part } from "../checks/pool";
import { canAct } from "../wounds/ability";
import { CHASE_ID } from "./figures";
import { carsIn, runningChase } from "./lane";
import type { Wheel } from "./options";
import { type Car, type CarView, chases, type ChaseView } from "./record";

export function requireChase(table: Table): ChaseView {
  return runningChase(table.view) ?? refuse("no-chase", {}, "conflict");
}

/** Undefined once the vehicle is out of the chase, or the chase is over. */
export function findCar(table: Table, carId: string): CarView | undefined {
  const chase = runningChase(table.view);
  return chase && carsIn(chase).find(({ id }) => id === carId);
}

export function changeCar(table: Table, carId: string, edit: (car: Car) => void): void {
  if (!findCar(table, carId)) return;
  table.update(chases, CHASE_ID, ({ cars }) => {
    const car = cars[carId];
    if (!car) return;
    edit(car);
    car.crashed &&= car.speed === 0;
  });
}

export function setSpeed(table: Table, carId: string, speed: number): void {
  changeCar(table, carId, (car) => void (car.speed = speed));
}

export interface Driving extends Wheel {
  driver: Figure;
}

/** Undefined if nobody aboard is in a state to drive. */
export function wheelOf(table: Table, carId: string, extra: Part[] = []): Driving | undefined {
  const chase = runningChase(table.view);
  const car = findCar(table, carId);
  const driver = car?.driverId ? table.find(characters, car.driverId) : undefined;
  if (!chase || !car || !driver || !canAct(driver.sheet)) return undefined;
  return { view: table.view, chase, car, driver, sheet: driver.sheet, extra };
}
