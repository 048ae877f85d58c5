import { rowsOf } from "@/rules/core/rule-tables/lookup";
import type { View } from "@/rules/core/view";
import { figureIn } from "../characters/figures";
import type { Sheet } from "../characters/sheet";
import { chanceOf, type Part, poolSize } from "../checks/pool";
import { type ActionPlan, planAction } from "../rounds/action-plan";
import { type Obstacle, obstacle } from "../rounds/obstacle";
import { RAM } from "../vehicles/figures";
import {
  alongside,
  carsIn,
  gapAfter,
  isQuarry,
  onTheTail,
  runningChase,
  vehicleOf,
} from "../vehicles/lane";
import { difficultyAt, manoeuvrePool, speedAnswering } from "./manoeuvre";
import { speedDropping, speedGaining } from "./manoeuvre";
import type { CarView, ChaseView } from "../vehicles/record";
import type { Manoeuvre, ManoeuvreTable } from "../vehicles/tables";

/** A driver at the wheel, as the browser and the server both see them. */
export interface Wheel {
  view: View;
  chase: ChaseView;
  car: CarView;
  sheet: Sheet;
  /** Modifiers from other rules, such as further actions in the round. */
  extra: Part[];
}

/** Undefined unless the viewer plays this vehicle's driver. */
export function wheelIn(
  view: View,
  carId: string | undefined,
  extra: Part[] = [],
): Wheel | undefined {
  const chase = runningChase(view);
  const car = chase && carsIn(chase).find(({ id }) => id === carId);
  const sheet = figureIn(view, car?.driverId ?? "")?.sheet;
  return chase && car && sheet ? { view, chase, car, sheet, extra } : undefined;
}

export interface Attempt {
  manoeuvre: Manoeuvre;
  parts: Part[];
  dice: number;
  difficulty: number;
  chance: number;
  /** The vehicle's speed if it succeeds. */
  speed: number;
  /** Why it cannot be tried, as a refusal. */
  barred: Obstacle | null;
}

export function wheelParts({ view, chase, car, sheet, extra }: Wheel): Part[] {
  return [...manoeuvrePool(view, chase, car, sheet), ...extra];
}

function barrier({ view, chase, car }: Wheel, { id, gain }: Manoeuvre): Obstacle | null {
  const { name, maximum } = vehicleOf(view, car);
  if (gain !== null) {
    return car.speed >= maximum ? obstacle("at-top-speed", { vehicle: name, max: maximum }) : null;
  }
  if (id === RAM && alongside(chase, car).length === 0) return obstacle("not-alongside");
  return car.speed === 0 ? obstacle("standing-still") : null;
}

/** A manoeuvre of the driver's own choosing, or one forced by an obstacle. */
export function attemptAt(wheel: Wheel, manoeuvre: Manoeuvre): Attempt {
  const { view, car } = wheel;
  const parts = wheelParts(wheel);
  const difficulty = difficultyAt(view, manoeuvre, car.speed);
  return {
    manoeuvre,
    parts,
    difficulty,
    dice: poolSize(view, parts),
    chance: chanceOf(view, parts, difficulty),
    speed: speedGaining(view, car, manoeuvre.gain),
    barred: barrier(wheel, manoeuvre),
  };
}

export function manoeuvresIn(view: View): Manoeuvre[] {
  return rowsOf<ManoeuvreTable>(view, "manoeuvres");
}

/** What the road can force on every driver: neither a ram nor a change of speed. */
export function obstaclesIn(view: View): Manoeuvre[] {
  return manoeuvresIn(view).filter(({ id, gain }) => id !== RAM && gain === null);
}

/** A pursuer's try at `made`, in answer to the manoeuvre that the quarry `set`. */
export function answerWith(wheel: Wheel, set: Manoeuvre, made: Manoeuvre): Attempt {
  return { ...attemptAt(wheel, made), speed: speedAnswering(wheel.view, wheel.car, set, made) };
}

export function bolderThan(view: View, set: Manoeuvre): Manoeuvre[] {
  return manoeuvresIn(view).filter(({ id, difficulty }) => {
    return id !== set.id && difficulty > set.difficulty;
  });
}

/** The gap that matters to a vehicle: its own, or for the quarry the nearest pursuer's. */
export function gapOf(chase: ChaseView, car: CarView): number {
  return isQuarry(car) ? (onTheTail(chase)[0]?.gap ?? 0) : car.gap;
}

/**
 * That gap after this round, if the vehicle goes at `speed` and the others keep theirs. Given the
 * quarry's `unanswered` manoeuvre, its pursuers drop back instead.
 */
export function gapAt(
  chase: ChaseView,
  car: CarView,
  speed: number,
  unanswered?: Manoeuvre,
): number {
  if (!isQuarry(car)) return gapAfter(car.gap, chase.quarry.speed, speed);
  const gaps = onTheTail(chase).map((pursuer) =>
    gapAfter(pursuer.gap, speed, unanswered ? speedDropping(pursuer, unanswered) : pursuer.speed),
  );
  return gaps.length > 0 ? Math.min(...gaps) : 0;
}

/** An answer is an action only while the pursuer's turn is still to come; later it is free. */
export function answerCost(view: View, car: CarView, actions?: number): ActionPlan | null {
  if (car.turn !== "to-come" || car.driverId === null) return null;
  const spent = planAction(view, car.driverId, { outOfTurn: true }).obstacle !== null;
  return spent ? null : planAction(view, car.driverId, { actions, outOfTurn: true });
}
