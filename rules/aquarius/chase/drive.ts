import { actingCharacter } from "@/rules/core/characters/access";
import { defineAction } from "@/rules/core/command";
import { phrase } from "@/rules/core/phrase";
import { refuse } from "@/rules/core/refusal";
import { idSchema } from "@/rules/core/schemas";
import type { Transaction } from "@/rules/core/transaction";
import { getRow } from "@/rules/core/rule-tables/lookup";
import { z } from "zod";
import { characters } from "../characters/sheet";
import { hindrance, momentOf } from "../rounds/action-plan";
import { declarationShape, spendAction } from "../rounds/actions";
import { requireNone } from "../rounds/obstacle";
import { isActing } from "../rounds/order";
import { rollAttempt } from "./attempt";
import { changeCar, type Driving, requireChase, wheelOf } from "./cars";
import { coast } from "./coast";
import { carsIn } from "../vehicles/lane";
import { speedSlowing } from "./manoeuvre";
import { attemptAt } from "./options";
import { carryOn } from "./progress";
import type { ManoeuvreTable } from "../vehicles/tables";

/** Uses the driver's one move of the turn, or refuses. */
function takeWheel(tx: Transaction, characterId: string, moment: string | undefined): Driving {
  const { name } = actingCharacter(tx, characters, characterId);
  const car = carsIn(requireChase(tx)).find(({ driverId }) => driverId === characterId);
  requireNone(hindrance(tx.view, characterId));
  const wheel = (car && wheelOf(tx, car.id)) ?? refuse("not-driving", { name });
  if (!isActing(tx.view, characterId)) refuse("out-of-turn", { name }, "conflict");
  if (moment !== undefined && moment !== momentOf(tx.view, characterId)) {
    refuse("turn-moved-on", {}, "conflict");
  }
  if (wheel.car.turn === "used") refuse("already-drove", { name }, "conflict");
  changeCar(tx, wheel.car.id, (draft) => void (draft.turn = "used"));
  return wheel;
}

export const manoeuvre = defineAction({
  type: "chase.manoeuvre",
  who: "player",
  input: {
    characterId: idSchema,
    manoeuvreId: idSchema,
    /** The vehicle to ram. */
    targetId: idSchema.optional(),
    ...declarationShape,
  },
  run(tx, { characterId, manoeuvreId, targetId, actions, moment }) {
    const wheel = takeWheel(tx, characterId, moment);
    const row = getRow<ManoeuvreTable>(tx.view, "manoeuvres", manoeuvreId);
    const extra = spendAction(tx, characterId, { actions });
    const attempt = attemptAt({ ...wheel, extra }, row);
    requireNone(attempt.barred);
    rollAttempt(tx, wheel, attempt, { as: "own", targetId });
    return phrase("manoeuvre-made", { manoeuvre: row.name, name: wheel.driver.name });
  },
});

/** Holding the speed and slowing need no roll, and spend no action. */
export const cruise = defineAction({
  type: "chase.cruise",
  who: "player",
  input: {
    characterId: idSchema,
    slow: z.boolean().default(false),
    moment: declarationShape.moment,
  },
  run(tx, { characterId, slow, moment }) {
    const { car, driver } = takeWheel(tx, characterId, moment);
    if (slow && car.speed === 0) refuse("standing-still");
    if (slow) coast(tx, car, phrase("slows"), speedSlowing(car));
    else coast(tx, car, phrase("holds-speed", { speed: car.speed }), car.speed);
    carryOn(tx);
    return phrase("driver-moved", { name: driver.name });
  },
});
