import type { View } from "@/rules/core/view";
import { figureIn, paceOf, sprintOf } from "../characters/figures";
import { placeOf } from "../positions/place";
import { planAction } from "./action-plan";
import { type Obstacle, obstacle } from "./obstacle";
import { fighterIn } from "./order";

/** Deeds that cost an action and roll nothing. */
export const SMALL_DEEDS = [
  "lean-out",
  "duck-back",
  "draw",
  "lie-down",
  "stand-up",
  "other",
] as const;
export type SmallDeed = (typeof SMALL_DEEDS)[number];

/** Nobody walks while they ride. */
export function walkObstacle(view: View, characterId: string): Obstacle | null {
  const name = figureIn(view, characterId)?.name ?? "";
  return placeOf(view, characterId).on === "road" ? obstacle("aboard", { name }) : null;
}

/** The metres that a fighter may still cover this round, with so many actions declared. */
export function metresLeft(view: View, characterId: string, actions?: number): number {
  const sheet = figureIn(view, characterId)?.sheet;
  const { after } = planAction(view, characterId, { actions });
  if (!sheet || !after) return 0;
  return Math.max(0, paceOf(sheet) - ((after.declared ?? 1) - 1) - after.moved);
}

export function sprintLength(view: View, characterId: string): number {
  const sheet = figureIn(view, characterId)?.sheet;
  return sheet ? sprintOf(sheet) : 0;
}

/** Only a fighter who has done nothing this round has an action to give up. */
export function mayWait(view: View, characterId: string): boolean {
  return fighterIn(view, characterId)?.tally?.declared === null;
}
