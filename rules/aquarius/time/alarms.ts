import { z } from "zod";
import { audienceFor } from "@/rules/core/characters/actor";
import { whereIs } from "@/rules/core/characters/character";
import { announce } from "@/rules/core/entries/notice";
import { copyJson, sameJson } from "@/rules/core/json";
import { phrase } from "@/rules/core/phrase";
import { defineCollection } from "@/rules/core/records/kind";
import { idSchema } from "@/rules/core/schemas";
import type { Transaction } from "@/rules/core/transaction";
import { characters, type Sheet } from "../characters/sheet";
import { cares } from "./care";
import { clock } from "./clock";
import { type Due, nextDue } from "./dues";
import { tend } from "./upkeep";

/** When something next falls due for a character, so that a round opens no other sheets. */
export const alarms = defineCollection({
  kind: "alarm",
  schema: z.object({ id: idSchema, at: z.number().int() }),
  sceneOf: ({ id }, reader) => whereIs(reader, id),
  view: () => null,
});

/**
 * Edits a sheet, if `edit` is given, and brings its timers and its alarm up to date.
 * Returns what falls due for it next.
 */
export function attend(
  tx: Transaction,
  id: string,
  edit?: (sheet: Sheet, now: number) => void,
): Due | null {
  const { now } = tx.one(clock);
  const character = tx.get(characters, id);
  const sheet = copyJson(character.sheet);
  const inPlay = character.status === "active";
  edit?.(sheet, now);
  if (inPlay) tend(sheet, now);
  if (!sameJson(sheet, character.sheet)) tx.put(characters, { ...character, sheet });

  if (sheet.dying && !character.sheet.dying) {
    const audience = audienceFor(character);
    announce(tx, phrase("dying-began", { name: character.name }), { tone: "harm", audience });
  }
  if (tx.find(cares, id) && (sheet.wounds.length === 0 || sheet.life !== "alive")) {
    tx.remove(cares, id);
  }
  const due = inPlay ? nextDue(tx.view, { id, sheet }, now) : null;
  if (tx.find(alarms, id)?.at !== due?.at) {
    if (due) tx.put(alarms, { id, at: due.at });
    else tx.remove(alarms, id);
  }
  return due;
}
