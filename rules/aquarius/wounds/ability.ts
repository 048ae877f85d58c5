import { refuse } from "@/rules/core/refusal";
import type { OutwardCondition } from "./condition";

type State = Pick<OutwardCondition, "life" | "awareness" | "helpless">;

export function canAct({ life, awareness }: State): boolean {
  return life !== "dead" && awareness === "awake";
}

export function isHelpless(state: State): boolean {
  return state.helpless || !canAct(state);
}

export function requireNotDead({ name, sheet }: { name: string; sheet: State }): void {
  if (sheet.life === "dead") refuse("character-dead", { name });
}

export function requireAble(character: { name: string; sheet: State }): void {
  requireNotDead(character);
  if (!canAct(character.sheet)) refuse("character-senseless", { name: character.name });
}
