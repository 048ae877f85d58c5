import { z } from "zod";
import { ownerChanged } from "@/rules/core/characters/character";
import type { Phrase } from "@/rules/core/phrase";
import { defineCollection } from "@/rules/core/records/kind";
import { refuse } from "@/rules/core/refusal";
import { idSchema, phraseSchema } from "@/rules/core/schemas";
import type { Transaction } from "@/rules/core/transaction";
import { controls } from "@/rules/core/viewer";
import { characters, MOST_XP } from "./sheet";

/** Every award and purchase of one character, under the character's id. */
export const ledgers = defineCollection({
  kind: "ledger",
  schema: z.object({
    id: idSchema,
    lines: z.array(
      z.object({ at: z.number(), xp: z.number(), balance: z.number(), why: phraseSchema }),
    ),
  }),
  view({ id, lines }, { viewer, reader }) {
    const character = reader.find(characters, id);
    return character && controls(viewer, character) ? { id, lines } : null;
  },
  watches: ownerChanged,
});
export type Ledgers = typeof ledgers;

/** The only way that xp changes. Spending more than there is, is refused. */
export function changeXp(tx: Transaction, characterId: string, xp: number, why: Phrase): void {
  const { name, sheet } = tx.get(characters, characterId);
  const balance = sheet.xp + xp;
  if (balance < 0) refuse("not-enough-xp", { name, price: -xp, xp: sheet.xp });
  if (balance > MOST_XP) refuse("too-big", { field: "xp", max: MOST_XP });
  tx.update(characters, characterId, (draft) => void (draft.sheet.xp = balance));
  const lines = tx.find(ledgers, characterId)?.lines ?? [];
  tx.put(ledgers, { id: characterId, lines: [...lines, { at: tx.now, xp, balance, why }] });
}
