import { refuse } from "@/rules/core/refusal";
import type { Transaction } from "@/rules/core/transaction";
import { characters, type Figure } from "../characters/sheet";
import type { Part } from "../checks/pool";
import { canAct } from "../wounds/ability";
import { chaseId } from "../vehicles/figures";
import { carsIn, runningChase } from "../vehicles/lane";
import type { Wheel } from "./options";
import { type Car, type CarView, chases, type ChaseView } from "../vehicles/record";

export function requireChase(tx: Transaction): ChaseView {
  return runningChase(tx.view) ?? refuse("no-chase", {}, "conflict");
}

/** Undefined once the vehicle is out of the chase, or the chase is over. */
export function findCar(tx: Transaction, carId: string): CarView | undefined {
  const chase = runningChase(tx.view);
  return chase && carsIn(chase).find(({ id }) => id === carId);
}

export function changeCar(tx: Transaction, carId: string, edit: (car: Car) => void): void {
  if (!findCar(tx, carId)) return;
  tx.update(chases, chaseId(tx), ({ cars }) => {
    const car = cars[carId];
    if (!car) return;
    edit(car);
    car.crashed &&= car.speed === 0;
  });
}

export function setSpeed(tx: Transaction, carId: string, speed: number): void {
  changeCar(tx, carId, (car) => void (car.speed = speed));
}

export interface Driving extends Wheel {
  driver: Figure;
}

/** Undefined if nobody aboard is in a state to drive. */
export function wheelOf(tx: Transaction, carId: string, extra: Part[] = []): Driving | undefined {
  const chase = runningChase(tx.view);
  const car = findCar(tx, carId);
  const driver = car?.driverId ? tx.find(characters, car.driverId) : undefined;
  if (!chase || !car || !driver || !canAct(driver.sheet)) return undefined;
  return { view: tx.view, chase, car, driver, sheet: driver.sheet, extra };
}
