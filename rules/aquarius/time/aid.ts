import type { View } from "@/rules/core/view";
import type { Sheet } from "../characters/sheet";
import { canRoll, diceIn, type Part, poolFor } from "../checks/pool";
import { type Obstacle, obstacle } from "../rounds/obstacle";
import { timeIn } from "./calendar";
import { MINUTE } from "./units";

/** First aid or Medicine, whichever gives more dice. */
export function aidPool(view: View, sheet: Sheet): Part[] {
  const firstAid = poolFor(view, sheet, { skill: "first-aid" });
  if (!canRoll(view, sheet, { skill: "medicine" })) return firstAid;
  const medicine = poolFor(view, sheet, { skill: "medicine" });
  return diceIn(medicine) > diceIn(firstAid) ? medicine : firstAid;
}

export function aidObstacle(view: View, { aidedAt }: Sheet, name: string): Obstacle | null {
  const seconds = aidedAt === null ? 0 : aidedAt + MINUTE - timeIn(view);
  return seconds > 0 ? obstacle("aid-too-soon", { name, seconds }) : null;
}
