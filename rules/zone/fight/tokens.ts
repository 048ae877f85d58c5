import { actingCharacter } from "@/rules/core/characters/access";
import { requireUnblocked } from "@/rules/core/prompts/ask";
import { refuse } from "@/rules/core/refusal";
import type { Transaction } from "@/rules/core/transaction";
import { characters, type Figure } from "../characters/sheet";
import { requireAble } from "../characters/severity";
import { currentFight, fights, isActing, runningFight } from "./fight";

type Token = "attack" | "action";

/** A character of the sender's who is able, and free, to do something now. */
export function readyCharacter(tx: Transaction, characterId: string): Figure {
  const character = actingCharacter(tx, characters, characterId);
  requireAble(character);
  requireUnblocked(tx, character);
  return character;
}

export function takeToken(tx: Transaction, characterId: string, token: Token): void {
  tx.update(fights, runningFight(tx).id, ({ fighters }) => {
    const fighter = fighters[characterId];
    if (fighter) fighter[token] = false;
  });
}

/** Spends a token on the character's own turn. With a `turnId`, it must be that very turn. */
export function spend(tx: Transaction, { id, name }: Figure, token: Token, turnId?: string): void {
  const fight = runningFight(tx);
  const fighter = fight.fighters[id] ?? refuse("not-fighting", { name }, "conflict");
  if (turnId !== undefined && turnId !== fighter.turnId) refuse("turn-over", {}, "conflict");
  if (!isActing(tx, fight, id)) refuse("not-your-turn", { name }, "conflict");
  if (!fighter[token]) refuse("token-spent", { name, token }, "conflict");
  takeToken(tx, id, token);
}

/** With both tokens spent there is nothing left to wait for. The caller then moves the fight on. */
export function endTurnIfSpent(tx: Transaction, characterId: string): void {
  const fight = currentFight(tx);
  if (!fight) return;
  tx.update(fights, fight.id, ({ fighters }) => {
    const fighter = fighters[characterId];
    if (fighter && !fighter.attack && !fighter.action) fighter.done = true;
  });
}

/** Free outside a fight; inside one it takes the turn's action. */
export function takeSpecialAction(tx: Transaction, characterId: string, turnId?: string): Figure {
  const character = readyCharacter(tx, characterId);
  if (turnId !== undefined || currentFight(tx)?.fighters[characterId])
    spend(tx, character, "action", turnId);
  return character;
}
