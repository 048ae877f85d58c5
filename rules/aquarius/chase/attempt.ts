import { z } from "zod";
import { phrase } from "@/rules/core/phrase";
import { defineSequel, next } from "@/rules/core/prompts/sequel";
import { refuse } from "@/rules/core/refusal";
import type { Transaction } from "@/rules/core/transaction";
import { addLine, openCard } from "../checks/card";
import type { CheckResult } from "../checks/outcome";
import { rollCheck } from "../checks/roll";
import { changeCar, type Driving, findCar, requireChase, setSpeed } from "./cars";
import { callForControl } from "./control";
import { RAM } from "../vehicles/figures";
import { alongside, isQuarry } from "../vehicles/lane";
import type { Attempt } from "./options";
import { carryOn, demand, ROLLS } from "./progress";
import { manoeuvreSchema } from "../vehicles/record";

const stakesSchema = z.object({
  carId: z.string(),
  manoeuvre: manoeuvreSchema,
  /** The vehicle's speed as it began, and what it becomes either way. */
  speeds: z.object({ before: z.number(), success: z.number(), failure: z.number() }),
  rammedId: z.string().nullable(),
  /** Whether the pursuers must answer it. */
  challenges: z.boolean(),
});

export const afterAttempt = defineSequel({
  kind: ROLLS.manoeuvre,
  data: stakesSchema,
  run(tx, stakes, { success, total, cardId }: CheckResult) {
    const { carId, manoeuvre, speeds, rammedId } = stakes;
    const car = findCar(tx, carId);
    if (!car) return;
    const speed = success ? speeds.success : speeds.failure;
    // It may have crashed, or the GM may have set its speed, while luck was being weighed.
    if (speed !== speeds.before && car.speed === speeds.before) {
      setSpeed(tx, carId, speed);
      addLine(tx, cardId, phrase("speed-changes", { from: speeds.before, to: speed }));
    }
    const rammed = rammedId === null ? undefined : findCar(tx, rammedId);
    if (!success) {
      const { difficulty } = manoeuvre;
      callForControl(tx, { carId, cause: "manoeuvre", difficulty, speed: speeds.before });
    } else if (rammed) {
      const skid = { carId: rammed.id, difficulty: total, speed: rammed.speed };
      callForControl(tx, { ...skid, cause: "ram" });
    } else if (stakes.challenges) {
      // A pursuer that is standing has nothing to answer: its own turn is for moving off.
      const moving = requireChase(tx).pursuers.filter(({ lost, speed }) => !lost && speed > 0);
      demand(
        tx,
        moving.map(({ id }) => ({ carId: id, as: "answer", manoeuvre })),
      );
    }
    carryOn(tx);
  },
  cancel: carryOn,
});

interface Occasion {
  as: "own" | "repeat" | "press" | "obstacle";
  /** The speed that a failure leaves; by default the same. */
  failure?: number;
  /** Whom a quarry with several pursuers alongside rams; by default the first. */
  targetId?: string | undefined;
}

function rammedBy({ chase, car }: Driving, targetId: string | undefined): string {
  const beside = alongside(chase, car).find(({ id }) => targetId === undefined || id === targetId);
  return beside?.id ?? refuse("not-alongside");
}

/** Rolls a manoeuvre. The round waits for it, and for all that follows from it. */
export function rollAttempt(tx: Transaction, wheel: Driving, attempt: Attempt, on: Occasion): void {
  const { car, driver } = wheel;
  const { manoeuvre, parts, difficulty } = attempt;
  const then = next(afterAttempt, {
    carId: car.id,
    manoeuvre: manoeuvreSchema.parse(manoeuvre),
    speeds: { before: car.speed, success: attempt.speed, failure: on.failure ?? car.speed },
    rammedId: manoeuvre.id === RAM ? rammedBy(wheel, on.targetId) : null,
    challenges: on.as === "own" && isQuarry(car),
  });
  changeCar(tx, car.id, (draft) => void (draft.manoeuvred = true));
  const title = phrase("manoeuvre", { manoeuvre: manoeuvre.name, as: on.as, speed: car.speed });
  // The vehicle is in plain sight, even if its driver is not.
  const cardId = openCard(tx, { actor: driver, title, audience: "all" });
  rollCheck(tx, cardId, { character: driver, parts, difficulty, then });
}
