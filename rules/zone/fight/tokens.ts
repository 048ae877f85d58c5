import { actingCharacter } from "@/rules/core/characters/access";
import { requireUnblocked } from "@/rules/core/prompts/ask";
import { refuse } from "@/rules/core/refusal";
import type { Table } from "@/rules/core/table";
import { characters, type Figure } from "../characters/sheet";
import { requireAble } from "../wounds/severity";
import { currentFight, fights, isActing, runningFight } from "./fight";

type Token = "attack" | "action";

/** A character of the sender's who is able, and free, to do something now. */
export function readyCharacter(table: Table, characterId: string): Figure {
  const character = actingCharacter(table, characters, characterId);
  requireAble(character);
  requireUnblocked(table, character);
  return character;
}

export function takeToken(table: Table, characterId: string, token: Token): void {
  table.update(fights, runningFight(table).id, ({ fighters }) => {
    const fighter = fighters[characterId];
    if (fighter) fighter[token] = false;
  });
}

/** Spends a token on the character's own turn. With a `turnId`, it must be that very turn. */
export function spend(table: Table, { id, name }: Figure, token: Token, turnId?: string): void {
  const fight = runningFight(table);
  const fighter = fight.fighters[id] ?? refuse("not-fighting", { name }, "conflict");
  if (turnId !== undefined && turnId !== fighter.turnId) refuse("turn-over", {}, "conflict");
  if (!isActing(table, fight, id)) refuse("not-your-turn", { name }, "conflict");
  if (!fighter[token]) refuse("token-spent", { name, token }, "conflict");
  takeToken(table, id, token);
}

/** With both tokens spent there is nothing left to wait for. The caller then moves the fight on. */
export function endTurnIfSpent(table: Table, characterId: string): void {
  const fight = currentFight(table);
  if (!fight) return;
  table.update(fights, fight.id, ({ fighters }) => {
    const fighter = fighters[characterId];
    if (fighter && !fighter.attack && !fighter.action) fighter.done = true;
  });
}

/** Free outside a fight; inside one it takes the turn's action. */
export function takeSpecialAction(table: Table, characterId: string, turnId?: string): Figure {
  const character = readyCharacter(table, characterId);
  if (turnId !== undefined || currentFight(table)?.fighters[characterId])
    spend(table, character, "action", turnId);
  return character;
}
