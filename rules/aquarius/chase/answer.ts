import { z } from "zod";
import { phrase } from "@/rules/core/phrase";
import { definePrompt } from "@/rules/core/prompts/kind";
import { defineStandingOrder, standingOrderOf } from "@/rules/core/prompts/standing-orders";
import { refuse } from "@/rules/core/refusal";
import { idSchema } from "@/rules/core/schemas";
import type { Transaction } from "@/rules/core/transaction";
import { actionCountSchema, spendAction } from "../rounds/actions";
import { requireNone } from "../rounds/obstacle";
import { rollAttempt } from "./attempt";
import { changeCar, type Driving, findCar, wheelOf } from "./cars";
import { coast } from "./coast";
import { speedDropping } from "./manoeuvre";
import { answerCost, answerWith, bolderThan } from "./options";
import { carryOn } from "./progress";
import { manoeuvreSchema } from "../vehicles/record";
import type { Manoeuvre } from "../vehicles/tables";

/** "follow" repeats the manoeuvre when the odds are even or better, and otherwise drops back. */
export const standingPursuit = defineStandingOrder(
  "pursuit",
  z.enum(["ask", "follow", "drop-back"]),
);
export type StandingPursuit = z.infer<typeof standingPursuit.schema>;

const challengeSchema = z.object({ carId: z.string(), manoeuvre: manoeuvreSchema });
type Challenge = z.infer<typeof challengeSchema>;

const actions = actionCountSchema.optional();
const answerSchema = z.discriminatedUnion("move", [
  z.strictObject({ move: z.literal("repeat"), actions }),
  z.strictObject({ move: z.literal("press"), manoeuvreId: idSchema, actions }),
  z.strictObject({ move: z.literal("drop-back") }),
]);
type Answer = z.infer<typeof answerSchema>;

function prudent(tx: Transaction, { carId, manoeuvre }: Challenge): Answer {
  const car = findCar(tx, carId);
  const wheel = car && wheelOf(tx, carId, answerCost(tx.view, car)?.parts);
  const attempt = wheel && answerWith(wheel, manoeuvre, manoeuvre);
  return attempt && !attempt.barred && attempt.chance >= 0.5
    ? { move: "repeat" }
    : { move: "drop-back" };
}

function tryToFollow(
  tx: Transaction,
  wheel: Driving,
  set: Manoeuvre,
  answer: Exclude<Answer, { move: "drop-back" }>,
): void {
  const { car, driver } = wheel;
  const made =
    answer.move === "repeat"
      ? set
      : (bolderThan(tx.view, set).find(({ id }) => id === answer.manoeuvreId) ??
        refuse("not-bolder", { manoeuvre: set.name }));
  const extra = answerCost(tx.view, car)
    ? spendAction(tx, driver.id, { actions: answer.actions, outOfTurn: true })
    : [];
  const attempt = answerWith({ ...wheel, extra }, set, made);
  requireNone(attempt.barred);
  rollAttempt(tx, wheel, attempt, { as: answer.move, failure: speedDropping(car, set) });
}

export const answerPrompt = definePrompt({
  kind: "chase-answer",
  data: challengeSchema,
  answer: answerSchema,
  view: ({ carId, manoeuvre }) => ({ carId, manoeuvre }),
  fallback: prudent,
  standing(tx, challenge): Answer | undefined {
    const wheel = wheelOf(tx, challenge.carId);
    if (!wheel) return { move: "drop-back" };
    const order = standingOrderOf(tx, standingPursuit, wheel.driver.id) ?? "ask";
    if (order === "ask") return undefined;
    return order === "follow" ? prudent(tx, challenge) : { move: "drop-back" };
  },
  resolve(tx, challenge, answer) {
    const { carId, manoeuvre } = challenge;
    const car = findCar(tx, carId);
    if (!car) return;
    const wheel = wheelOf(tx, carId);
    if (wheel && car.turn === "to-come")
      changeCar(tx, carId, (draft) => void (draft.turn = "used"));
    if (wheel && answer.move !== "drop-back") tryToFollow(tx, wheel, manoeuvre, answer);
    else coast(tx, car, phrase("drops-back"), speedDropping(car, manoeuvre));
    carryOn(tx);
  },
  cancel: carryOn,
});
export type AnswerPrompt = typeof answerPrompt;
