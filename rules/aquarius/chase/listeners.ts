import { characterLeaving } from "@/rules/core/characters/create";
import { type Listener, on } from "@/rules/core/events";
import { phrase } from "@/rules/core/phrase";
import { ask } from "@/rules/core/prompts/ask";
import type { Table } from "@/rules/core/table";
import { objectHit } from "../attacks/events";
import { addLine } from "../checks/card";
import { fightEnded, roundEnded, roundStarted, turnEnded, turnStarted } from "../rounds/fight";
import { wounded } from "../wounds/inflict";
import { answerPrompt } from "./answer";
import { changeCar, findCar, requireChase, wheelOf } from "./cars";
import { crash, jolt } from "./control";
import { CHASE_ID, TYRE_BURSTS_OVER } from "./figures";
import { clearChase } from "./finish";
import { moveGaps } from "./gaps";
import { carDrivenBy, runningChase } from "./lane";
import { obstaclePrompt } from "./obstacle";
import { carryOn, demandMade, driversDone } from "./progress";
import { chases, type Demand } from "./record";

function newRound(table: Table): void {
  if (!runningChase(table.view)) {
    clearChase(table);
    return;
  }
  table.update(chases, CHASE_ID, (chase) => {
    chase.moved = false;
    for (const car of Object.values(chase.cars)) {
      Object.assign(car, { speedBefore: car.speed, turn: "to-come", manoeuvred: false });
    }
  });
}

/** A turn that passes with no move holds the speed, unless there is nobody to steer. */
function afterTurn(table: Table, { characterId }: { characterId: string }): void {
  const car = carDrivenBy(table.view, characterId);
  if (car) {
    changeCar(table, car.id, (draft) => void (draft.turn = "over"));
    if (car.speed > 0 && !wheelOf(table, car.id)) crash(table, { carId: car.id, speed: car.speed });
  }
  carryOn(table);
}

function putToDriver(table: Table, { as, ...data }: Demand): void {
  const car = findCar(table, data.carId);
  if (!car) return;
  const waiting = as === "answer" ? [car, requireChase(table).quarry] : [car];
  const blocks = waiting.flatMap(({ driverId }) => driverId ?? []);
  const question = { characterId: car.driverId, blocks, data };
  if (as === "answer") ask(table, answerPrompt, question);
  else ask(table, obstaclePrompt, question);
}

function letOut(table: Table, { characterId }: { characterId: string }): void {
  if (!table.find(chases, CHASE_ID)) return;
  table.update(chases, CHASE_ID, ({ cars }) => {
    for (const car of Object.values(cars)) {
      car.passengerIds = car.passengerIds.filter((id) => id !== characterId);
      if (car.driverId === characterId) Object.assign(car, { driverId: null, speed: 0 });
    }
  });
  carryOn(table);
}

/** However many bullets land, they are aimed at one tyre. */
function hitTyre(table: Table, hit: NonNullable<typeof objectHit.payload>): void {
  const car = findCar(table, hit.objectId);
  if (!car) return;
  const bursts = hit.totals.some((total) => total > TYRE_BURSTS_OVER);
  addLine(table, hit.cardId, bursts ? phrase("tyre-bursts") : phrase("tyre-holds"));
  if (!bursts) return;
  changeCar(table, car.id, (draft) => void draft.burstTyres++);
  jolt(table, car.id, "tyre");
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
  on(fightEnded, (table) => {
    if (runningChase(table.view)) clearChase(table);
  }),
  on(wounded, (table, { characterId }) => {
    const car = carDrivenBy(table.view, characterId);
    if (car) jolt(table, car.id, "wound");
  }),
];
