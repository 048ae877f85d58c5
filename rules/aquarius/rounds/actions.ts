import { actingCharacter } from "@/rules/core/characters/access";
import { refuse } from "@/rules/core/refusal";
import { idSchema, whole } from "@/rules/core/schemas";
import type { Transaction } from "@/rules/core/transaction";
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

function spend(
  tx: Transaction,
  characterId: string,
  { obstacle, after, parts }: ActionPlan,
): Part[] {
  requireNone(obstacle);
  if (!after) return parts;
  changeFighter(tx, characterId, (fighter) => {
    fighter.tally = after;
    fighter.waits = false;
  });
  return parts;
}

/** Refuses unless the character could spend an action now. */
export function requireAction(
  tx: Transaction,
  characterId: string,
  declared: Declaration,
): ActionPlan {
  const plan = planAction(tx.view, characterId, declared);
  requireNone(plan.obstacle);
  if (declared.moment !== undefined && declared.moment !== momentOf(tx.view, characterId)) {
    refuse("turn-moved-on", {}, "conflict");
  }
  return plan;
}

/**
 * Spends an action if the character is in a fight, or refuses, and returns the modifier for their
 * roll. Outside a fight it does nothing.
 */
export function spendAction(
  tx: Transaction,
  characterId: string,
  declared: Declaration = {},
): Part[] {
  return spend(tx, characterId, requireAction(tx, characterId, declared));
}

/** As `spendAction`, for a reaction out of turn, which may borrow from the next round. */
export function spendDefence(tx: Transaction, characterId: string, actions?: number): Part[] {
  return spend(tx, characterId, planDefence(tx.view, characterId, actions));
}

/** A character of the sender's who is free to start something. */
export function readyCharacter(tx: Transaction, characterId: string): Figure {
  const character = actingCharacter(tx, characters, characterId);
  requireNone(hindrance(tx.view, characterId));
  return character;
}
