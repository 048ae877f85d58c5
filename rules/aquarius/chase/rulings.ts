import { z } from "zod";
import { audienceFor } from "@/rules/core/characters/actor";
import { defineAction } from "@/rules/core/command";
import { announce } from "@/rules/core/entries/notice";
import { phrase } from "@/rules/core/phrase";
import { refuse } from "@/rules/core/refusal";
import { idSchema, whole } from "@/rules/core/schemas";
import type { Transaction } from "@/rules/core/transaction";
import { characters } from "../characters/sheet";
import { endFight, rankFighter } from "../rounds/muster";
import { requireAble } from "../wounds/ability";
import { changeCar, findCar, requireChase } from "./cars";
import { chaseId } from "../vehicles/figures";
import { clearChase, fightItOut, finishChase } from "./finish";
import { judgeGaps } from "./gaps";
import { chaseIn, isQuarry, occupantsOf, vehicleOf } from "../vehicles/lane";
import { carryOn } from "./progress";
import { type CarView, chases, gapSchema, speedSchema } from "../vehicles/record";
import { knownRoad, rankOf, requireSpeed, roadSchema } from "./start";

const update = defineAction({
  type: "chase.update",
  who: "gm",
  input: {
    road: roadSchema.optional(),
    escapeAt: gapSchema.min(1).optional(),
    askControl: z.boolean().optional(),
  },
  run(tx, { road, escapeAt, askControl }) {
    requireChase(tx);
    tx.update(chases, chaseId(tx), (chase) => {
      chase.road = road ? knownRoad(tx, road) : chase.road;
      chase.escapeAt = escapeAt ?? chase.escapeAt;
      chase.askControl = askControl ?? chase.askControl;
    });
    if (road || escapeAt) announce(tx, phrase("road-changes"), { tone: "ruling" });
    judgeGaps(tx, false);
    carryOn(tx);
    return phrase("chase-ruled");
  },
});

function handOver(tx: Transaction, car: CarView, driverId: string): void {
  const character = tx.get(characters, driverId);
  if (!car.passengerIds.includes(driverId)) refuse("not-aboard", { name: character.name });
  requireAble(character);
  const passengerIds = occupantsOf(car).filter((id) => id !== driverId);
  changeCar(tx, car.id, (draft) => void Object.assign(draft, { driverId, passengerIds }));
  if (car.driverId !== null) rankFighter(tx, { characterId: car.driverId, ...rankOf(false) });
  rankFighter(tx, { characterId: driverId, ...rankOf(true) });
  const news = phrase("takes-wheel", { name: character.name });
  announce(tx, news, { tone: "ruling", audience: audienceFor(character) });
}

const adjust = defineAction({
  type: "car.update",
  who: "gm",
  input: {
    carId: idSchema,
    speed: speedSchema.optional(),
    gap: gapSchema.optional(),
    burstTyres: whole(0, 100).optional(),
    /** A passenger who takes the wheel. */
    driverId: idSchema.optional(),
  },
  run(tx, { carId, driverId, ...given }) {
    requireChase(tx);
    const car = findCar(tx, carId) ?? refuse("gone", {}, "missing");
    const vehicle = vehicleOf(tx.view, car);
    const { speed = car.speed, gap = car.gap, burstTyres = car.burstTyres } = given;
    if (isQuarry(car) && gap !== 0) refuse("quarry-has-no-gap");
    requireSpeed(vehicle, speed);
    changeCar(tx, carId, (draft) => void Object.assign(draft, { speed, gap, burstTyres }));
    const handsOver = driverId !== undefined && driverId !== car.driverId;
    if (handsOver) handOver(tx, car, driverId);
    if (!handsOver || speed !== car.speed || gap !== car.gap) {
      const params = { vehicle: vehicle.name, speed, gap, place: car.place };
      announce(tx, phrase("vehicle-ruled", params), { tone: "ruling" });
    }
    judgeGaps(tx, gap === 0 && car.gap > 0);
    carryOn(tx);
    return phrase("chase-ruled");
  },
});

const end = defineAction({
  type: "chase.end",
  who: "gm",
  input: { outcome: z.enum(["escaped", "caught"]) },
  run(tx, { outcome }) {
    requireChase(tx);
    finishChase(tx, outcome);
    return phrase("chase-ended");
  },
});

const fight = defineAction({
  type: "chase.fight",
  who: "gm",
  input: {},
  run(tx) {
    fightItOut(tx);
    return phrase("fight-started");
  },
});

const clear = defineAction({
  type: "chase.clear",
  who: "gm",
  input: {},
  run(tx) {
    const { outcome } = chaseIn(tx.view) ?? refuse("no-chase", {}, "conflict");
    if (outcome === null) endFight(tx, phrase("chase-over", { outcome: "called-off" }));
    clearChase(tx);
    return phrase("chase-cleared");
  },
});

export const CHASE_RULINGS = [update, adjust, end, fight, clear] as const;
