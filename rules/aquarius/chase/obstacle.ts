import { z } from "zod";
import { defineAction } from "@/rules/core/command";
import { announce } from "@/rules/core/entries/notice";
import { phrase } from "@/rules/core/phrase";
import { ask, cancelPrompts, promptsOf } from "@/rules/core/prompts/ask";
import { definePrompt } from "@/rules/core/prompts/kind";
import { refuse } from "@/rules/core/refusal";
import { idSchema } from "@/rules/core/schemas";
import type { Transaction } from "@/rules/core/transaction";
import { rollAttempt } from "./attempt";
import { findCar, requireChase, wheelOf } from "./cars";
import { crash } from "./control";
import { carsIn } from "../vehicles/lane";
import { speedDropping } from "./manoeuvre";
import { attemptAt, obstaclesIn } from "./options";
import { carryOn, demand } from "./progress";
import { manoeuvreSchema } from "../vehicles/record";
import type { Manoeuvre } from "../vehicles/tables";

/** It is free, as an answer is; failing it costs speed, as dropping back does. */
export const obstaclePrompt = definePrompt({
  kind: "chase-obstacle",
  data: z.object({ carId: z.string(), manoeuvre: manoeuvreSchema }),
  answer: z.literal("roll"),
  view: ({ carId, manoeuvre }) => ({ carId, manoeuvre }),
  fallback: () => "roll" as const,
  standing: (tx, { carId }) => (wheelOf(tx, carId)?.driver.seatId ? undefined : "roll"),
  resolve(tx, { carId, manoeuvre }) {
    const speed = findCar(tx, carId)?.speed ?? 0;
    const wheel = wheelOf(tx, carId);
    if (speed > 0 && !wheel) crash(tx, { carId, speed });
    if (speed > 0 && wheel) {
      const failure = speedDropping(wheel.car, manoeuvre);
      rollAttempt(tx, wheel, attemptAt(wheel, manoeuvre), { as: "obstacle", failure });
    }
    carryOn(tx);
  },
  cancel: carryOn,
});
export type ObstaclePrompt = typeof obstaclePrompt;

function raiseObstacle(tx: Transaction, manoeuvreId: string): Manoeuvre {
  const cars = carsIn(requireChase(tx)).filter(({ speed }) => speed > 0);
  const manoeuvre =
    obstaclesIn(tx.view).find(({ id }) => id === manoeuvreId) ?? refuse("not-an-obstacle");
  announce(tx, phrase("obstacle-ahead", { manoeuvre: manoeuvre.name }), { tone: "ruling" });
  demand(
    tx,
    cars.map(({ id }) => ({ carId: id, as: "obstacle", manoeuvre })),
  );
  carryOn(tx);
  return manoeuvre;
}

export const stalematePrompt = definePrompt({
  kind: "chase-stalemate",
  data: z.object({}),
  /** A manoeuvre's id, or null for no obstacle. */
  answer: z.strictObject({ manoeuvreId: idSchema.nullable() }),
  view: () => ({}),
  fallback: () => ({ manoeuvreId: null }),
  resolve(tx, _, { manoeuvreId }) {
    if (manoeuvreId !== null) raiseObstacle(tx, manoeuvreId);
  },
});
export type StalematePrompt = typeof stalematePrompt;

/** It holds nobody up, and the players do not learn of it. */
export function offerObstacle(tx: Transaction): void {
  if (promptsOf(tx, stalematePrompt).length > 0) return;
  ask(tx, stalematePrompt, { characterId: null, forGm: true, secret: true, data: {} });
}

export function withdrawObstacle(tx: Transaction): void {
  cancelPrompts(tx, ({ kind }) => kind === stalematePrompt.kind);
}

export const obstacleCommand = defineAction({
  type: "chase.obstacle",
  who: "gm",
  input: { manoeuvreId: idSchema },
  run(tx, { manoeuvreId }) {
    withdrawObstacle(tx);
    return phrase("obstacle-raised", { manoeuvre: raiseObstacle(tx, manoeuvreId).name });
  },
});
