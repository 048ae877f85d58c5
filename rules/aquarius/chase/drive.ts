import { actingCharacter } from "@/rules/core/characters/access";
import { defineAction } from "@/rules/core/command";
import { phrase } from "@/rules/core/phrase";
import { refuse } from "@/rules/core/refusal";
import { idSchema } from "@/rules/core/schemas";
import type { Table } from "@/rules/core/table";
import { getRow } from "@/rules/core/tables/lookup";
import { z } from "zod";
import { characters } from "../characters/sheet";
import { hindrance, momentOf } from "../rounds/action-plan";
import { declarationShape, spendAction } from "../rounds/actions";
import { requireNone } from "../rounds/obstacle";
import { isActing } from "../rounds/order";
import { rollAttempt } from "./attempt";
import { changeCar, type Driving, requireChase, wheelOf } from "./cars";
import { coast } from "./coast";
import { carsIn } from "./lane";
import { speedSlowing } from "./manoeuvre";
import { attemptAt } from "./options";
import { carryOn } from "./progress";
import type { ManoeuvreTable } from "./tables";

/** Uses the driver's one move of the turn, or refuses. */
function takeWheel(table: Table, characterId: string, moment: string | undefined): Driving {
  const { name } = actingCharacter(table, characters, characterId);
  const car = carsIn(requireChase(table)).find(({ driverId }) => driverId === characterId);
  requireNone(hindrance(table.view, characterId));
  const wheel = (car && wheelOf(table, car.id)) ?? refuse("not-driving", { name });
  if (!isActing(table.view, characterId)) refuse("out-of-turn", { name }, "conflict");
  if (moment !== undefined && moment !== momentOf(table.view, characterId)) {
    refuse("turn-moved-on", {}, "conflict");
  }
  if (wheel.car.turn === "used") refuse("already-drove", { name }, "conflict");
  changeCar(table, wheel.car.id, (draft) => void (draft.turn = "used"));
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
  run(table, { characterId, manoeuvreId, targetId, actions, moment }) {
    const wheel = takeWheel(table, characterId, moment);
    const row = getRow<ManoeuvreTable>(table.view, "manoeuvres", manoeuvreId);
    const extra = spendAction(table, characterId, { actions });
    const attempt = attemptAt({ ...wheel, extra }, row);
    requireNone(attempt.barred);
    rollAttempt(table, wheel, attempt, { as: "own", targetId });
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
  run(table, { characterId, slow, moment }) {
    const { car, driver } = takeWheel(table, characterId, moment);
    if (slow && car.speed === 0) refuse("standing-still");
    if (slow) coast(table, car, phrase("slows"), speedSlowing(car));
    else coast(table, car, phrase("holds-speed", { speed: car.speed }), car.speed);
    carryOn(table);
    return phrase("driver-moved", { name: driver.name });
  },
});
