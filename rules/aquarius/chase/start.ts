import { z } from "zod";
import { targetCharacter } from "@/rules/core/characters/access";
import { actorOf } from "@/rules/core/characters/actor";
import { defineAction } from "@/rules/core/command";
import { comeOutOfFog } from "@/rules/core/map/fog/sighting";
import { phrase } from "@/rules/core/phrase";
import { refuse } from "@/rules/core/refusal";
import { idSchema } from "@/rules/core/schemas";
import type { Transaction } from "@/rules/core/transaction";
import { getRow } from "@/rules/core/rule-tables/lookup";
import { rollMany, sum } from "@/rules/dice/dice";
import { initiativeOf } from "../characters/figures";
import { characters } from "../characters/sheet";
import { endFight, type Entrant, startFight } from "../rounds/muster";
import { requireAble } from "../wounds/ability";
import { chaseId, ESCAPE_GAP, MOST_PASSENGERS, MOST_PURSUERS } from "../vehicles/figures";
import { STARTING_GAP, STARTING_SPEED } from "../vehicles/figures";
import { occupantsOf, runningChase, vehicleOf } from "../vehicles/lane";
import { lineUps } from "./line-up";
import { type Car, chases, gapSchema, speedSchema, titleSchema } from "../vehicles/record";
import type { RoadTable, Vehicle } from "../vehicles/tables";

const crewSchema = z.strictObject({
  vehicle: idSchema,
  driverId: idSchema,
  passengerIds: z.array(idSchema).max(MOST_PASSENGERS).default([]),
  /** By default 60 km/h, or as fast as it goes. */
  speed: speedSchema.optional(),
});
const pursuerSchema = crewSchema.extend({ gap: gapSchema.default(STARTING_GAP) });

export const roadSchema = z.array(idSchema).max(20);

export const chaseSetUpSchema = z.strictObject({
  title: titleSchema.default(""),
  quarry: crewSchema,
  pursuers: z.array(pursuerSchema).min(1).max(MOST_PURSUERS),
  road: roadSchema.default([]),
  escapeAt: gapSchema.min(1).default(ESCAPE_GAP),
  askControl: z.boolean().default(true),
});

export function requireSpeed({ name, maximum }: Vehicle, speed: number): number {
  if (speed > maximum) refuse("over-top-speed", { vehicle: name, max: maximum });
  return speed;
}

export function knownRoad(tx: Transaction, road: string[]): string[] {
  return [...new Set(road)].map((id) => getRow<RoadTable>(tx.view, "roads", id).id);
}

export function rankOf(driver: boolean): Pick<Entrant, "tier" | "role"> {
  return driver ? { tier: 0, role: "driver" } : { tier: 1, role: "passenger" };
}

function carFor(tx: Transaction, crew: z.infer<typeof pursuerSchema>, place: number): Car {
  const { vehicle, driverId, passengerIds, gap } = crew;
  const row = vehicleOf(tx.view, crew);
  const speed = requireSpeed(row, crew.speed ?? Math.min(STARTING_SPEED, row.maximum));
  requireAble(targetCharacter(tx, characters, driverId));
  return {
    id: tx.newId(),
    place,
    vehicle,
    driverId,
    passengerIds,
    speed,
    gap,
    gaps: [gap],
    burstTyres: 0,
    crashed: false,
    lost: false,
    speedBefore: speed,
    turn: "to-come",
    manoeuvred: false,
  };
}

export const startChase = defineAction({
  type: "chase.start",
  who: "gm",
  input: chaseSetUpSchema.shape,
  run(tx, { title, quarry, pursuers, road, escapeAt, askControl }) {
    if (runningChase(tx.view)) refuse("chase-running", {}, "conflict");
    if (pursuers.some(({ gap }) => gap >= escapeAt)) refuse("gap-past-escape", { max: escapeAt });
    const cars = [{ ...quarry, gap: 0 }, ...pursuers].map((crew, at) => carFor(tx, crew, at));
    const aboard = cars.flatMap(occupantsOf).map((id) => targetCharacter(tx, characters, id));
    const twice = aboard.find(({ id }, at) => aboard.findIndex((one) => one.id === id) < at);
    if (twice) refuse("aboard-twice", { name: twice.name });

    endFight(tx);
    for (const { id } of aboard) comeOutOfFog(tx, id);
    tx.put(chases, {
      id: chaseId(tx),
      sceneId: tx.sceneId,
      title,
      escapeAt,
      askControl,
      road: knownRoad(tx, road),
      moves: 0,
      moved: false,
      steady: 0,
      demands: [],
      outcome: null,
      cars: Object.fromEntries(cars.map((car) => [car.id, car])),
    });
    const rolls = aboard.map((character) => ({
      actor: actorOf(tx.get(characters, character.id)),
      driver: cars.some(({ driverId }) => driverId === character.id),
      faces: rollMany(tx.dice, initiativeOf(character.sheet), 6),
    }));
    tx.log(lineUps, { title, rolls });
    const entrants = rolls.map(({ actor, driver, faces }) => ({
      characterId: actor.id,
      initiative: sum(faces),
      ...rankOf(driver),
    }));
    startFight(tx, entrants);
    return phrase("chase-started");
  },
});
