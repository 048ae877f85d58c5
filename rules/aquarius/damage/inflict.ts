import { audienceFor, privateTo } from "@/rules/core/characters/actor";
import { announce } from "@/rules/core/entries/notice";
import { defineEvent } from "@/rules/core/events";
import { phrase } from "@/rules/core/phrase";
import { cancelPrompts } from "@/rules/core/prompts/ask";
import type { Transaction } from "@/rules/core/transaction";
import { characters } from "../characters/sheet";
import type { Wound } from "../wounds/condition";
import { landingOf, pyramidIn, type WoundRow } from "../wounds/pyramid";

export const wounded = defineEvent<{ characterId: string; wound: Wound }>("wounded");
/** Sent after any roll of damage, whether or not it left a wound. */
export const struck = defineEvent<{ characterId: string }>("struck");
export const died = defineEvent<{ characterId: string }>("died");
/** The GM set wounds, life or awareness by hand, so whatever follows from them needs a new look. */
export const conditionRuled = defineEvent<{ characterId: string }>("condition-ruled");

export function kill(tx: Transaction, characterId: string): void {
  if (tx.get(characters, characterId).sheet.life === "dead") return;
  const character = tx.update(characters, characterId, ({ sheet }) => void (sheet.life = "dead"));
  const audience = character.status === "active" ? audienceFor(character) : privateTo(character);
  announce(tx, phrase("died", { name: character.name }), { tone: "harm", audience });
  cancelPrompts(tx, (prompt) => prompt.characterId === characterId && !prompt.forGm);
  tx.emit(died, { characterId });
}

/** Marks one wound on the pyramid, and returns where it ended up. */
export function inflict(
  tx: Transaction,
  characterId: string,
  { row, burn = false }: { row: WoundRow; burn?: boolean },
): WoundRow | "death" {
  const { wounds } = tx.get(characters, characterId).sheet;
  const landing = landingOf(pyramidIn(tx.view), wounds, row);
  if (landing === "death") {
    kill(tx, characterId);
    return landing;
  }
  const wound = { id: tx.newId(), row: landing, burn };
  tx.update(characters, characterId, ({ sheet }) => void sheet.wounds.push(wound));
  tx.emit(wounded, { characterId, wound });
  return landing;
}
