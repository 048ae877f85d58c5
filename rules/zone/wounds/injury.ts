import { z } from "zod";
import { ask } from "@/rules/core/prompts/ask";
import { definePrompt } from "@/rules/core/prompts/kind";
import { idSchema, whole } from "@/rules/core/schemas";
import type { Transaction } from "@/rules/core/transaction";
import { characters } from "../characters/sheet";
import { askForCheck } from "../checks/request";
import { rollInjuries } from "./inflict";
import { canAct, MOST_HITS } from "../characters/severity";
import { woundSettings } from "./tables";

/** The GM says what hits do. It blocks nobody, so a fight goes on while the GM is away. */
export const injuryPrompt = definePrompt({
  kind: "injury",
  data: z.object({
    characterId: idSchema,
    attacker: z.string(),
    hits: z.number(),
    criticals: z.number(),
  }),
  answer: z.object({ dice: whole(0, MOST_HITS), stun: z.boolean().default(false) }),
  view: ({ attacker, hits, criticals }) => ({ attacker, hits, criticals }),
  fallback: (_, { hits }) => ({ dice: hits, stun: false }),
  standing: (tx, { hits }) =>
    tx.one(woundSettings).rollEveryHit ? { dice: hits, stun: false } : undefined,
  resolve(tx, { characterId }, { dice, stun }) {
    if (dice > 0) rollInjuries(tx, characterId, dice);
    if (stun && canAct(tx.get(characters, characterId).sheet)) {
      askForCheck(tx, characterId, {
        test: "stun",
        modifier: 0,
        question: "",
        secretTarget: false,
      });
    }
  },
});
export type InjuryPrompt = typeof injuryPrompt;

export function offerInjury(tx: Transaction, data: z.infer<InjuryPrompt["data"]>): void {
  if (data.hits === 0 || !tx.find(characters, data.characterId)) return;
  ask(tx, injuryPrompt, { characterId: data.characterId, forGm: true, data });
}
