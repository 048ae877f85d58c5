import { defineEvent } from "@/rules/core/events";
import { promptsOf } from "@/rules/core/prompts/ask";
import { prompts } from "@/rules/core/prompts/prompt";
import type { Transaction } from "@/rules/core/transaction";
import { luckPrompt } from "../checks/luck";
import { hasActionsLeft } from "../rounds/action-plan";
import { fight } from "../rounds/fight";
import { endTurn } from "../rounds/turns";
import { chaseId } from "../vehicles/figures";
import { carsIn, runningChase } from "../vehicles/lane";
import { type CarView, chases, type Demand } from "../vehicles/record";

export const demandMade = defineEvent<Demand>("demand-made");
/** Every driver has had their turn, and nothing is left hanging. */
export const driversDone = defineEvent<null>("drivers-done");

const AWAITED = ["chase-answer", "chase-control", "chase-obstacle", "chase-alongside"];
/** The sequels of the chase's own rolls. */
export const ROLLS = { manoeuvre: "chase-manoeuvre", control: "chase-control" };

/** The vehicles in a running chase, unless a roll or an answer of one of them is under way. */
function settledCars(tx: Transaction): CarView[] | undefined {
  const chase = runningChase(tx.view);
  if (!chase || tx.all(prompts).some(({ kind }) => AWAITED.includes(kind))) return undefined;
  const weighing = promptsOf(tx, luckPrompt).some(({ data }) =>
    Object.values(ROLLS).some((kind) => kind === data.sequel),
  );
  return weighing ? undefined : carsIn(chase);
}

/** Queues what drivers must do; `carryOn` puts it to them. */
export function demand(tx: Transaction, demands: Demand[]): void {
  tx.update(chases, chaseId(tx), (chase) => void chase.demands.push(...demands));
}

function takeDemand(tx: Transaction): Demand | undefined {
  const [first, ...demands] = tx.find(chases, chaseId(tx))?.demands ?? [];
  if (first) tx.update(chases, chaseId(tx), (chase) => void (chase.demands = demands));
  return first;
}

/**
 * Does whatever is now due: asks the drivers, moves the gaps, passes the turn. It goes by the
 * records alone, so every step can end with it, and a ruling can pick up from any roll.
 */
export function carryOn(tx: Transaction): void {
  for (let due = takeDemand(tx); due; due = takeDemand(tx)) tx.emit(demandMade, due);

  const { order } = tx.one(fight);
  const done = ({ turn, driverId }: CarView): boolean =>
    turn !== "to-come" || driverId === null || !order.includes(driverId);
  if (settledCars(tx)?.every(done)) tx.emit(driversDone, null);

  const { acting, fighters } = tx.one(fight);
  const tally = acting === null ? undefined : fighters[acting]?.tally;
  const moved = settledCars(tx)?.some((car) => car.driverId === acting && car.turn === "used");
  if (moved && tally && (tally.declared === null || !hasActionsLeft(tally))) endTurn(tx);
}
