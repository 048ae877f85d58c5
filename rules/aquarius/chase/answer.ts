import { z } from "zod";
import { phrase } from "@/rules/core/phrase";
import { definePrompt } from "@/rules/core/prompts/kind";
import { defineOrder, orderOf } from "@/rules/core/prompts/standing-orders";
import { refuse } from "@/rules/core/refusal";
import { idSchema } from "@/rules/core/schemas";
import type { Table } from "@/rules/core/table";
import { actionCountSchema, spendAction } from "../rounds/actions";
import { requireNone } from "../rounds/obstacle";
import { rollAttempt } from "./attempt";
import { changeCar, type Driving, findCar, wheelOf } from "./cars";
import { coast } from "./coast";
import { speedDropping } from "./manoeuvre";
import { answerCost, answerWith, bolderThan } from "./options";
import { carryOn } from "./progress";
import { manoeuvreSchema } from "./record";
import type { Manoeuvre } from "./tables";

/** "follow" repeats the manoeuvre when the odds are even or better, and otherwise drops back. */
export const pursuitOrder = defineOrder("pursuit", z.enum(["ask", "follow", "drop-back"]));
export type PursuitOrder = z.infer<typeof pursuitOrder.schema>;

const challengeSchema = z.object({ carId: z.string(), manoeuvre: manoeuvreSchema });
type Challenge = z.infer<typeof challengeSchema>;

const actions = actionCountSchema.optional();
const answerSchema = z.discriminatedUnion("move", [
  z.strictObject({ move: z.literal("repeat"), actions }),
  z.strictObject({ move: z.literal("press"), manoeuvreId: idSchema, actions }),
  z.strictObject({ move: z.literal("drop-back") }),
]);
type Answer = z.infer<typeof answerSchema>;

function prudent(table: Table, { carId, manoeuvre }: Challenge): Answer {
  const car = findCar(table, carId);
  const wheel = car && wheelOf(table, carId, answerCost(table.view, car)?.parts);
  const attempt = wheel && answerWith(wheel, manoeuvre, manoeuvre);
  return attempt && !attempt.barred && attempt.chance >= 0.5
    ? { move: "repeat" }
    : { move: "drop-back" };
}

function tryToFollow(
  table: Table,
  wheel: Driving,
  set: Manoeuvre,
  answer: Exclude<Answer, { move: "drop-back" }>,
): void {
  const { car, driver } = wheel;
  const made =
    answer.move === "repeat"
      ? set
      : (bolderThan(table.view, set).find(({ id }) => id === answer.manoeuvreId) ??
        refuse("not-bolder", { manoeuvre: set.name }));
  const extra = answerCost(table.view, car)
    ? spendAction(table, driver.id, { actions: answer.actions, outOfTurn: true })
    : [];
  const attempt = answerWith({ ...wheel, extra }, set, made);
  requireNone(attempt.barred);
  rollAttempt(table, wheel, attempt, { as: answer.move, failure: speedDropping(car, set) });
}

export const answerPrompt = definePrompt({
  kind: "chase-answer",
  data: challengeSchema,
  answer: answerSchema,
  view: ({ carId, manoeuvre }) => ({ carId, manoeuvre }),
  fallback: prudent,
  standing(table, challenge): Answer | undefined {
    const wheel = wheelOf(table, challenge.carId);
    if (!wheel) return { move: "drop-back" };
    const order = orderOf(table, pursuitOrder, wheel.driver.id) ?? "ask";
    if (order === "ask") return undefined;
    return order === "follow" ? prudent(table, challenge) : { move: "drop-back" };
  },
  resolve(table, challenge, answer) {
    const { carId, manoeuvre } = challenge;
    const car = findCar(table, carId);
    if (!car) return;
    const wheel = wheelOf(table, carId);
    if (wheel && car.turn === "to-come")
      changeCar(table, carId, (draft) => void (draft.turn = "used"));
    if (wheel && answer.move !== "drop-back") tryToFollow(table, wheel, manoeuvre, answer);
    else coast(table, car, phrase("drops-back"), speedDropping(car, manoeuvre));
    carryOn(table);
  },
  cancel: carryOn,
});
export type AnswerPrompt = typeof answerPrompt;
