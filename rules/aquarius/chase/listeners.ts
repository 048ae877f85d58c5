import { characterLeaving } from "@/rules/core/characters/create";
import { on } from "@/rules/core/events";
import { phrase } from "@/rules/core/phrase";
import { ask } from "@/rules/core/prompts/ask";
import { characterDeparting, sceneStopping } from "@/rules/core/scenes/events";
import type { Transaction } from "@/rules/core/transaction";
import type { Listener } from "@/rules/core/transaction";
import { objectHit } from "../attacks/events";
import { addLine } from "../checks/card";
import { fightEnded, roundEnded, roundStarted, turnEnded, turnStarted } from "../rounds/fight";
import { wounded } from "../damage/inflict";
import { answerPrompt } from "./answer";
import { changeCar, findCar, requireChase, wheelOf } from "./cars";
import { crash, jolt } from "./control";
import { chaseId, TYRE_BURSTS_OVER } from "../vehicles/figures";
import { clearChase } from "./finish";
import { moveGaps } from "./gaps";
import { carDrivenBy, runningChase } from "../vehicles/lane";
import { obstaclePrompt } from "./obstacle";
import { carryOn, demandMade, driversDone } from "./progress";
import { chases, type Demand } from "../vehicles/record";

function newRound(tx: Transaction): void {
  if (!runningChase(tx.view)) {
    clearChase(tx);
    return;
  }
  tx.update(chases, chaseId(tx), (chase) => {
    chase.moved = false;
    for (const car of Object.values(chase.cars)) {
      Object.assign(car, { speedBefore: car.speed, turn: "to-come", manoeuvred: false });
    }
  });
}

/** A turn that passes with no move holds the speed, unless there is nobody to steer. */
function afterTurn(tx: Transaction, { characterId }: { characterId: string }): void {
  const car = carDrivenBy(tx.view, characterId);
  if (car) {
    changeCar(tx, car.id, (draft) => void (draft.turn = "over"));
    if (car.speed > 0 && !wheelOf(tx, car.id)) crash(tx, { carId: car.id, speed: car.speed });
  }
  carryOn(tx);
}

function putToDriver(tx: Transaction, { as, ...data }: Demand): void {
  const car = findCar(tx, data.carId);
  if (!car) return;
  const waiting = as === "answer" ? [car, requireChase(tx).quarry] : [car];
  const blocks = waiting.flatMap(({ driverId }) => driverId ?? []);
  const question = { characterId: car.driverId, blocks, data };
  if (as === "answer") ask(tx, answerPrompt, question);
  else ask(tx, obstaclePrompt, question);
}

function letOut(tx: Transaction, { characterId }: { characterId: string }): void {
  if (!tx.find(chases, chaseId(tx))) return;
  tx.update(chases, chaseId(tx), ({ cars }) => {
    for (const car of Object.values(cars)) {
      car.passengerIds = car.passengerIds.filter((id) => id !== characterId);
      if (car.driverId === characterId) Object.assign(car, { driverId: null, speed: 0 });
    }
  });
  carryOn(tx);
}

/** However many bullets land, they are aimed at one tyre. */
function hitTyre(tx: Transaction, hit: NonNullable<typeof objectHit.payload>): void {
  const car = findCar(tx, hit.objectId);
  if (!car) return;
  const bursts = hit.totals.some((total) => total > TYRE_BURSTS_OVER);
  addLine(tx, hit.cardId, bursts ? phrase("tyre-bursts") : phrase("tyre-holds"));
  if (!bursts) return;
  changeCar(tx, car.id, (draft) => void draft.burstTyres++);
  jolt(tx, car.id, "tyre");
}

export const CHASE_LISTENERS: Listener[] = [
  on(roundStarted, newRound),
  on(turnStarted, carryOn),
  on(turnEnded, afterTurn),
  on(driversDone, moveGaps),
  on(roundEnded, moveGaps),
  on(demandMade, putToDriver),
  on(objectHit, hitTyre),
  on(characterLeaving, letOut),
  on(characterDeparting, letOut),
  on(sceneStopping, (tx) => tx.remove(chases, chaseId(tx))),
  on(fightEnded, (tx) => {
    if (runningChase(tx.view)) clearChase(tx);
  }),
  on(wounded, (tx, { characterId }) => {
    const car = carDrivenBy(tx.view, characterId);
    if (car) jolt(tx, car.id, "wound");
  }),
];
