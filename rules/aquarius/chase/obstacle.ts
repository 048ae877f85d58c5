import { z } from "zod";
import { defineAction } from "@/rules/core/command";
import { announce } from "@/rules/core/entries/notice";
import { phrase } from "@/rules/core/phrase";
import { ask, cancelPrompts, promptsOf } from "@/rules/core/prompts/ask";
import { definePrompt } from "@/rules/core/prompts/kind";
import { refuse } from "@/rules/core/refusal";
import { idSchema } from "@/rules/core/schemas";
import type { Table } from "@/rules/core/table";
import { rollAttempt } from "./attempt";
import { findCar, requireChase, wheelOf } from "./cars";
import { crash } from "./control";
import { carsIn } from "./lane";
import { speedDropping } from "./manoeuvre";
import { attemptAt, obstaclesIn } from "./options";
import { carryOn, demand } from "./progress";
import { manoeuvreSchema } from "./record";
import type { Manoeuvre } from "./tables";

/** It is free, as an answer is; failing it costs speed, as dropping back does. */
export const obstaclePrompt = definePrompt({
  kind: "chase-obstacle",
  data: z.object({ carId: z.string(), manoeuvre: manoeuvreSchema }),
  answer: z.literal("roll"),
  view: ({ carId, manoeuvre }) => ({ carId, manoeuvre }),
  fallback: () => "roll" as const,
  standing: (table, { carId }) => (wheelOf(table, carId)?.driver.seatId ? undefined : "roll"),
  resolve(table, { carId, manoeuvre }) {
    const speed = findCar(table, carId)?.speed ?? 0;
    const wheel = wheelOf(table, carId);
    if (speed > 0 && !wheel) crash(table, { carId, speed });
    if (speed > 0 && wheel) {
      const failure = speedDropping(wheel.car, manoeuvre);
      rollAttempt(table, wheel, attemptAt(wheel, manoeuvre), { as: "obstacle", failure });
    }
    carryOn(table);
  },
  cancel: carryOn,
});
export type ObstaclePrompt = typeof obstaclePrompt;

function raiseObstacle(table: Table, manoeuvreId: string): Manoeuvre {
  const cars = carsIn(requireChase(table)).filter(({ speed }) => speed > 0);
  const manoeuvre =
    obstaclesIn(table.view).find(({ id }) => id === manoeuvreId) ?? refuse("not-an-obstacle");
  announce(table, phrase("obstacle-ahead", { manoeuvre: manoeuvre.name }), { tone: "ruling" });
  demand(
    table,
    cars.map(({ id }) => ({ carId: id, as: "obstacle", manoeuvre })),
  );
  carryOn(table);
  return manoeuvre;
}

export const stalematePrompt = definePrompt({
  kind: "chase-stalemate",
  data: z.object({}),
  /** A manoeuvre's id, or null for no obstacle. */
  answer: z.strictObject({ manoeuvreId: idSchema.nullable() }),
  view: () => ({}),
  fallback: () => ({ manoeuvreId: null }),
  resolve(table, _, { manoeuvreId }) {
    if (manoeuvreId !== null) raiseObstacle(table, manoeuvreId);
  },
});
export type StalematePrompt = typeof stalematePrompt;

/** It holds nobody up, and the players do not learn of it. */
export function offerObstacle(table: Table): void {
  if (promptsOf(table, stalematePrompt).length > 0) return;
  ask(table, stalematePrompt, { characterId: null, forGm: true, secret: true, data: {} });
}

export function withdrawObstacle(table: Table): void {
  cancelPrompts(table, ({ kind }) => kind === stalematePrompt.kind);
}

export const obstacleCommand = defineAction({
  type: "chase.obstacle",
  who: "gm",
  input: { manoeuvreId: idSchema },
  run(table, { manoeuvreId }) {
    withdrawObstacle(table);
    return phrase("obstacle-raised", { manoeuvre: raiseObstacle(table, manoeuvreId).name });
  },
});
