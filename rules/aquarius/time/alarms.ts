import { z } from "zod";
import { audienceFor } from "@/rules/core/characters/actor";
import { announce } from "@/rules/core/entries/notice";
import { copyJson, sameJson } from "@/rules/core/json";
import { phrase } from "@/rules/core/phrase";
import { defineCollection } from "@/rules/core/records/kind";
import { idSchema } from "@/rules/core/schemas";
import type { Table } from "@/rules/core/table";
import { characters, type Sheet } from "../characters/sheet";
import { cares } from "./care";
import { clock } from "./clock";
import { type Due, nextDue } from "./dues";
import { tend } from "./upkeep";

/** When something next falls due for a character, so that a round opens no other sheets. */
export const alarms = defineCollection({
  kind: "alarm",
  schema: z.object({ id: idSchema, at: z.number().int() }),
  view: () => null,
});

/**
 * Edits a sheet, if `edit` is given, and brings its timers and its alarm up to date.
 * Returns what falls due for it next.
 */
export function attend(
  table: Table,
  id: string,
  edit?: (sheet: Sheet, now: number) => void,
): Due | null {
  const { now } = table.one(clock);
  const character = table.get(characters, id);
  const sheet = copyJson(character.sheet);
  const inPlay = character.status === "active";
  edit?.(sheet, now);
  if (inPlay) tend(sheet, now);
  if (!sameJson(sheet, character.sheet)) table.put(characters, { ...character, sheet });

  if (sheet.dying && !character.sheet.dying) {
    const audience = audienceFor(character);
    announce(table, phrase("dying-began", { name: character.name }), { tone: "harm", audience });
  }
  if (table.find(cares, id) && (sheet.wounds.length === 0 || sheet.life !== "alive")) {
    table.remove(cares, id);
  }
  const due = inPlay ? nextDue(table.view, { id, sheet }, now) : null;
  if (table.find(alarms, id)?.at !== due?.at) {
    if (due) table.put(alarms, { id, at: due.at });
    else table.remove(alarms, id);
  }
  return due;
}
