import { defineEvent } from "@/rules/core/events";
import { promptsOf } from "@/rules/core/prompts/ask";
import { prompts } from "@/rules/core/prompts/prompt";
import type { Table } from "@/rules/core/table";
import { luckPrompt } from "../checks/luck";
import { hasActionsLeft } from "../rounds/action-plan";
import { fight } from "../rounds/fight";
import { endTurn } from "../rounds/turns";
import { CHASE_ID } from "./figures";
import { carsIn, runningChase } from "./lane";
import { type CarView, chases, type Demand } from "./record";

export const demandMade = defineEvent<Demand>("demand-made");
/** Every driver has had their turn, and nothing is left hanging. */
export const driversDone = defineEvent<null>("drivers-done");

const AWAITED = ["chase-answer", "chase-control", "chase-obstacle", "chase-alongside"];
/** The sequels of the chase's own rolls. */
export const ROLLS = { manoeuvre: "chase-manoeuvre", control: "chase-control" };

/** The vehicles in a running chase, unless a roll or an answer of one of them is under way. */
function settledCars(table: Table): CarView[] | undefined {
  const chase = runningChase(table.view);
  if (!chase || table.all(prompts).some(({ kind }) => AWAITED.includes(kind))) return undefined;
  const weighing = promptsOf(table, luckPrompt).some(({ data }) =>
    Object.values(ROLLS).some((kind) => kind === data.sequel),
  );
  return weighing ? undefined : carsIn(chase);
}

/** Queues what drivers must do; `carryOn` puts it to them. */
export function demand(table: Table, demands: Demand[]): void {
  table.update(chases, CHASE_ID, (chase) => void chase.demands.push(...demands));
}

function takeDemand(table: Table): Demand | undefined {
  const [first, ...demands] = table.find(chases, CHASE_ID)?.demands ?? [];
  if (first) table.update(chases, CHASE_ID, (chase) => void (chase.demands = demands));
  return first;
}

/**
 * Does whatever is now due: asks the drivers, moves the gaps, passes the turn. It goes by the
 * records alone, so every step can end with it, and a ruling can pick up from any roll.
 */
export function carryOn(table: Table): void {
  for (let due = takeDemand(table); due; due = takeDemand(table)) table.emit(demandMade, due);

  const { order } = table.one(fight);
  const done = ({ turn, driverId }: CarView): boolean =>
    turn !== "to-come" || driverId === null || !order.includes(driverId);
  if (settledCars(table)?.every(done)) table.emit(driversDone, null);

  const { acting, fighters } = table.one(fight);
  const tally = acting === null ? undefined : fighters[acting]?.tally;
  const moved = settledCars(table)?.some((car) => car.driverId === acting && car.turn === "used");
  if (moved && tally && (tally.declared === null || !hasActionsLeft(tally))) endTurn(table);
}
