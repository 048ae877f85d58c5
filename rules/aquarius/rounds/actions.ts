import { actingCharacter } from "@/rules/core/characters/access";
import { refuse } from "@/rules/core/refusal";
import { idSchema, whole } from "@/rules/core/schemas";
import type { Table } from "@/rules/core/table";
import { characters, type Figure } from "../characters/sheet";
import type { Part } from "../checks/pool";
import {
  type ActionPlan,
  hindrance,
  type Intent,
  momentOf,
  planAction,
  planDefence,
} from "./action-plan";
import { changeFighter } from "./fight";
import { requireNone } from "./obstacle";
import { HIGHEST_ACTION_CAP } from "./settings";

export const actionCountSchema = whole(1, HIGHEST_ACTION_CAP);

/** Goes into the input of every command that spends an action. */
export const declarationShape = {
  actions: actionCountSchema.optional(),
  moment: idSchema.optional(),
};

export interface Declaration extends Intent {
  moment?: string | undefined;
}

function spend(table: Table, characterId: string, { obstacle, after, parts }: ActionPlan): Part[] {
  requireNone(obstacle);
  if (!after) return parts;
  changeFighter(table, characterId, (fighter) => {
    fighter.tally = after;
    fighter.waits = false;
  });
  return parts;
}

/** Refuses unless the character could spend an action now. */
export function requireAction(
  table: Table,
  characterId: string,
  declared: Declaration,
): ActionPlan {
  const plan = planAction(table.view, characterId, declared);
  requireNone(plan.obstacle);
  if (declared.moment !== undefined && declared.moment !== momentOf(table.view, characterId)) {
    refuse("turn-moved-on", {}, "conflict");
  }
  return plan;
}

/**
 * Spends an action if the character is in a fight, or refuses, and returns the modifier for their
 * roll. Outside a fight it does nothing.
 */
export function spendAction(table: Table, characterId: string, declared: Declaration = {}): Part[] {
  return spend(table, characterId, requireAction(table, characterId, declared));
}

/** As `spendAction`, for a reaction out of turn, which may borrow from the next round. */
export function spendDefence(table: Table, characterId: string, actions?: number): Part[] {
  return spend(table, characterId, planDefence(table.view, characterId, actions));
}

/** A character of the sender's who is free to start something. */
export function readyCharacter(table: Table, characterId: string): Figure {
  const character = actingCharacter(table, characters, characterId);
  requireNone(hindrance(table.view, characterId));
  return character;
}
