import { z } from "zod";
import { actingCharacter } from "@/rules/core/characters/access";
import { requireUnblocked } from "@/rules/core/prompts/ask";
import { defineSequel } from "@/rules/core/prompts/sequel";
import { idSchema } from "@/rules/core/schemas";
import type { Table } from "@/rules/core/table";
import { characters, type Figure } from "../characters/sheet";
import type { CheckResult } from "../checks/outcome";
import { endTurnIfSpent } from "../rounds/turns";
import { requireAble } from "../wounds/ability";

/** The sender's character, able to act and with no question open. */
export function readyCharacter(table: Table, characterId: string): Figure {
  const character = actingCharacter(table, characters, characterId);
  requireAble(character);
  requireUnblocked(table, character);
  return character;
}

/** For a check from which nothing follows but the end of a turn. */
export const afterDeed = defineSequel({
  kind: "deed",
  data: z.object({ characterId: idSchema }),
  run: (table, { characterId }, _: CheckResult) => endTurnIfSpent(table, characterId),
});
