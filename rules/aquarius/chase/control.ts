import { z } from "zod";
import { phrase } from "@/rules/core/phrase";
import { ask, promptsOf } from "@/rules/core/prompts/ask";
import { definePrompt } from "@/rules/core/prompts/kind";
import { defineSequel, next } from "@/rules/core/prompts/sequel";
import { refuse } from "@/rules/core/refusal";
import type { Table } from "@/rules/core/table";
import { characters } from "../characters/sheet";
import { addLine, openCard } from "../checks/card";
import type { CheckResult } from "../checks/outcome";
import { base } from "../checks/pool";
import { rollCheck } from "../checks/roll";
import { difficultySchema } from "../checks/terms";
import { dealDamage } from "../wounds/damage";
import { changeCar, findCar, wheelOf } from "./cars";
import { JOLT_DIFFICULTY, KMH_PER_CRASH_DIE } from "./figures";
import { occupantsOf, runningChase, vehicleOf } from "./lane";
import { controlPool } from "./manoeuvre";
import { carryOn, ROLLS } from "./progress";

const skidSchema = z.object({
  carId: z.string(),
  cause: z.enum(["manoeuvre", "ram", "tyre", "wound"]),
  difficulty: z.number(),
  /** As it was when things went wrong, before any dropping back. */
  speed: z.number(),
});
type Skid = z.infer<typeof skidSchema>;

/** Stops the vehicle and hurts everyone aboard. Without a card, it opens one of its own. */
export function crash(table: Table, skid: Pick<Skid, "carId" | "speed">, onCard?: string): void {
  const car = findCar(table, skid.carId);
  if (!car) return;
  changeCar(table, car.id, (draft) => void Object.assign(draft, { speed: 0, crashed: true }));
  const driver = (car.driverId && table.find(characters, car.driverId)) || null;
  const title = phrase("cannot-steer");
  const cardId = onCard ?? openCard(table, { actor: driver, title, audience: "all" });
  const { name, kind } = vehicleOf(table.view, car);
  addLine(table, cardId, phrase("crashes", { vehicle: name, kind: kind ?? "", speed: skid.speed }));
  const parts = [base("crash", Math.floor(skid.speed / KMH_PER_CRASH_DIE), "chase-control")];
  for (const targetId of occupantsOf(car)) dealDamage(table, cardId, { targetId, parts });
}

export const afterControl = defineSequel({
  kind: ROLLS.control,
  data: skidSchema,
  run(table, skid, { success, cardId }: CheckResult) {
    if (!success) crash(table, skid, cardId);
    carryOn(table);
  },
  cancel: carryOn,
});

/** Only the GM may name another difficulty. */
const termsSchema = z.strictObject({ difficulty: difficultySchema.optional() });
type Terms = z.infer<typeof termsSchema>;

export const controlPrompt = definePrompt({
  kind: "chase-control",
  data: skidSchema,
  answer: termsSchema,
  view: ({ carId, cause, difficulty, speed }) => ({ carId, cause, difficulty, speed }),
  fallback: (): Terms => ({}),
  standing(table, { carId, cause }): Terms | undefined {
    // A shot may have more bullets to land, so its check always waits for a tap.
    if (cause === "tyre" || cause === "wound") return undefined;
    const asks = cause === "manoeuvre" && runningChase(table.view)?.askControl;
    return asks && wheelOf(table, carId) ? undefined : {};
  },
  resolve(table, skid, { difficulty = skid.difficulty }) {
    if (difficulty !== skid.difficulty && !table.byGm) refuse("gm-only", {}, "forbidden");
    const wheel = wheelOf(table, skid.carId);
    if (!wheel || wheel.car.crashed) {
      if (findCar(table, skid.carId)?.speed) crash(table, skid);
      carryOn(table);
      return;
    }
    const { driver, car } = wheel;
    const title = phrase("keeps-control", { cause: skid.cause });
    const cardId = openCard(table, { actor: driver, title, audience: "all" });
    const parts = controlPool(table.view, car, driver.sheet);
    rollCheck(table, cardId, {
      character: driver,
      parts,
      difficulty,
      then: next(afterControl, skid),
    });
  },
  cancel: carryOn,
});
export type ControlPrompt = typeof controlPrompt;

/** A vehicle that is standing has no control to lose. */
export function callForControl(table: Table, skid: Skid): void {
  const car = findCar(table, skid.carId);
  if (!car || skid.speed === 0) return;
  ask(table, controlPrompt, {
    characterId: car.driverId,
    forGm: skid.cause === "manoeuvre",
    blocks: car.driverId === null ? [] : [car.driverId],
    data: skid,
  });
}

/** A burst tyre or a wounded driver. However many bullets land, they call for one check. */
export function jolt(table: Table, carId: string, cause: "tyre" | "wound"): void {
  const waiting = promptsOf(table, controlPrompt).some(
    ({ data }) => data.carId === carId && data.cause === cause,
  );
  const speed = findCar(table, carId)?.speed ?? 0;
  if (!waiting) callForControl(table, { carId, cause, speed, difficulty: JOLT_DIFFICULTY });
}
