import { audienceFor } from "@/rules/core/characters/actor";
import { announce } from "@/rules/core/entries/notice";
import { defineEvent } from "@/rules/core/events";
import { phrase } from "@/rules/core/phrase";
import { cancelPrompts } from "@/rules/core/prompts/ask";
import type { Table } from "@/rules/core/table";
import { characters } from "../characters/sheet";
import type { Wound } from "./condition";
import { landingOf, pyramidIn, type WoundRow } from "./pyramid";

export const wounded = defineEvent<{ characterId: string; wound: Wound }>("wounded");
export const died = defineEvent<{ characterId: string }>("died");
/** The GM set wounds, life or awareness by hand, so whatever follows from them needs a new look. */
export const conditionRuled = defineEvent<{ characterId: string }>("condition-ruled");

export function kill(table: Table, characterId: string): void {
  if (table.get(characters, characterId).sheet.life === "dead") return;
  const character = table.update(
    characters,
    characterId,
    ({ sheet }) => void (sheet.life = "dead"),
  );
  const audience = audienceFor(character);
  announce(table, phrase("died", { name: character.name }), { tone: "harm", audience });
  cancelPrompts(table, (prompt) => prompt.characterId === characterId && !prompt.forGm);
  table.emit(died, { characterId });
}

/** Marks one wound on the pyramid, and returns where it ended up. */
export function inflict(
  table: Table,
  characterId: string,
  { row, burn = false }: { row: WoundRow; burn?: boolean },
): WoundRow | "death" {
  const { wounds } = table.get(characters, characterId).sheet;
  const landing = landingOf(pyramidIn(table.view), wounds, row);
  if (landing === "death") {
    kill(table, characterId);
    return landing;
  }
  const wound = { id: table.newId(), row: landing, burn };
  table.update(characters, characterId, ({ sheet }) => void sheet.wounds.push(wound));
  table.emit(wounded, { characterId, wound });
  return landing;
}
