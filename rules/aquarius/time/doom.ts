import { z } from "zod";
import { audienceFor } from "@/rules/core/characters/actor";
import { announce } from "@/rules/core/entries/notice";
import { phrase } from "@/rules/core/phrase";
import { ask, promptsOf } from "@/rules/core/prompts/ask";
import { definePrompt } from "@/rules/core/prompts/kind";
import { prompts } from "@/rules/core/prompts/prompt";
import { idSchema } from "@/rules/core/schemas";
import type { Transaction } from "@/rules/core/transaction";
import { characters } from "../characters/sheet";
import { inflict, kill } from "../damage/inflict";
import { landingOf, pyramidIn, type WoundRow } from "../wounds/pyramid";
import { attend } from "./alarms";
import { clock } from "./clock";
import { DUE_KINDS, type DueKind } from "./dues";
import { endHazards } from "./upkeep";

function spare(tx: Transaction, characterId: string): void {
  attend(tx, characterId, (sheet) => {
    endHazards(sheet);
    sheet.stable = true;
  });
  const character = tx.get(characters, characterId);
  const audience = audienceFor(character);
  announce(tx, phrase("spared", { name: character.name }), { tone: "ruling", audience });
}

/** A death that the clock brought waits for the GM's word. */
export const deathPrompt = definePrompt({
  kind: "death",
  data: z.object({ characterId: idSchema, cause: z.enum(DUE_KINDS), at: z.number().int() }),
  answer: z.enum(["dies", "lives"]),
  view: ({ cause, at }) => ({ cause, at }),
  fallback: () => "dies" as const,
  resolve(tx, { characterId }, answer) {
    if (answer === "dies") kill(tx, characterId);
    else spare(tx, characterId);
  },
  cancel(tx, { characterId }) {
    attend(tx, characterId, (sheet) => void (sheet.doomed = false));
  },
});
export type DeathPrompt = typeof deathPrompt;

export function doom(tx: Transaction, characterId: string, cause: DueKind): void {
  const { sheet } = tx.get(characters, characterId);
  if (sheet.doomed || sheet.life === "dead") return;
  attend(tx, characterId, (draft) => void (draft.doomed = true));
  const data = { characterId, cause, at: tx.one(clock).now };
  ask(tx, deathPrompt, { characterId, forGm: true, blocks: [characterId], data });
}

/** The character died some other way, so there is nothing left to ask. */
export function dropDoom(tx: Transaction, characterId: string): void {
  for (const { id, data } of promptsOf(tx, deathPrompt)) {
    if (data.characterId === characterId) tx.remove(prompts, id);
  }
}

/** A wound from the clock. One that would overflow the pyramid dooms instead. */
export function harm(
  tx: Transaction,
  characterId: string,
  cause: DueKind,
  wound: { row: WoundRow; burn?: boolean },
): WoundRow | "death" {
  const { wounds } = tx.get(characters, characterId).sheet;
  if (landingOf(pyramidIn(tx.view), wounds, wound.row) !== "death")
    return inflict(tx, characterId, wound);
  doom(tx, characterId, cause);
  return "death";
}
