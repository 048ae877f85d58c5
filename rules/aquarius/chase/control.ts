import { z } from "zod";
import { phrase } from "@/rules/core/phrase";
import { ask, promptsOf } from "@/rules/core/prompts/ask";
import { definePrompt } from "@/rules/core/prompts/kind";
import { defineSequel, next } from "@/rules/core/prompts/sequel";
import { refuse } from "@/rules/core/refusal";
import type { Transaction } from "@/rules/core/transaction";
import { characters } from "../characters/sheet";
import { addLine, openCard } from "../checks/card";
import type { CheckResult } from "../checks/outcome";
import { base } from "../checks/pool";
import { rollCheck } from "../checks/roll";
import { difficultySchema } from "../checks/terms";
import { dealDamage } from "../damage/damage";
import { changeCar, findCar, wheelOf } from "./cars";
import { JOLT_DIFFICULTY, KMH_PER_CRASH_DIE } from "../vehicles/figures";
import { occupantsOf, runningChase, vehicleOf } from "../vehicles/lane";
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
export function crash(tx: Transaction, skid: Pick<Skid, "carId" | "speed">, onCard?: string): void {
  const car = findCar(tx, skid.carId);
  if (!car) return;
  changeCar(tx, car.id, (draft) => void Object.assign(draft, { speed: 0, crashed: true }));
  const driver = (car.driverId && tx.find(characters, car.driverId)) || null;
  const title = phrase("cannot-steer");
  const cardId = onCard ?? openCard(tx, { actor: driver, title, audience: "all" });
  const { name, kind } = vehicleOf(tx.view, car);
  addLine(tx, cardId, phrase("crashes", { vehicle: name, kind: kind ?? "", speed: skid.speed }));
  const parts = [base("crash", Math.floor(skid.speed / KMH_PER_CRASH_DIE), "chase-control")];
  for (const targetId of occupantsOf(car)) dealDamage(tx, cardId, { targetId, parts });
}

export const afterControl = defineSequel({
  kind: ROLLS.control,
  data: skidSchema,
  run(tx, skid, { success, cardId }: CheckResult) {
    if (!success) crash(tx, skid, cardId);
    carryOn(tx);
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
  standing(tx, { carId, cause }): Terms | undefined {
    // A shot may have more bullets to land, so its check always waits for a tap.
    if (cause === "tyre" || cause === "wound") return undefined;
    const asks = cause === "manoeuvre" && runningChase(tx.view)?.askControl;
    return asks && wheelOf(tx, carId) ? undefined : {};
  },
  resolve(tx, skid, { difficulty = skid.difficulty }) {
    if (difficulty !== skid.difficulty && !tx.byGm) refuse("gm-only", {}, "forbidden");
    const wheel = wheelOf(tx, skid.carId);
    if (!wheel || wheel.car.crashed) {
      if (findCar(tx, skid.carId)?.speed) crash(tx, skid);
      carryOn(tx);
      return;
    }
    const { driver, car } = wheel;
    const title = phrase("keeps-control", { cause: skid.cause });
    const cardId = openCard(tx, { actor: driver, title, audience: "all" });
    const parts = controlPool(tx.view, car, driver.sheet);
    rollCheck(tx, cardId, {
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
export function callForControl(tx: Transaction, skid: Skid): void {
  const car = findCar(tx, skid.carId);
  if (!car || skid.speed === 0) return;
  ask(tx, controlPrompt, {
    characterId: car.driverId,
    forGm: skid.cause === "manoeuvre",
    blocks: car.driverId === null ? [] : [car.driverId],
    data: skid,
  });
}

/** A burst tyre or a wounded driver. However many bullets land, they call for one check. */
export function jolt(tx: Transaction, carId: string, cause: "tyre" | "wound"): void {
  const waiting = promptsOf(tx, controlPrompt).some(
    ({ data }) => data.carId === carId && data.cause === cause,
  );
  const speed = findCar(tx, carId)?.speed ?? 0;
  if (!waiting) callForControl(tx, { carId, cause, speed, difficulty: JOLT_DIFFICULTY });
}
