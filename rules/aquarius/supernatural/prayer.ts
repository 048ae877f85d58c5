import { z } from "zod";
import { defineAction } from "@/rules/core/command";
import { phrase } from "@/rules/core/phrase";
import { ask } from "@/rules/core/prompts/ask";
import { definePrompt } from "@/rules/core/prompts/kind";
import { next } from "@/rules/core/prompts/sequel";
import { refuse } from "@/rules/core/refusal";
import { idSchema, lineSchema } from "@/rules/core/schemas";
import type { Transaction } from "@/rules/core/transaction";
import { characters, type Figure } from "../characters/sheet";
import { addLine, openCard } from "../checks/card";
import { rollCheck } from "../checks/roll";
import { difficultySchema, modifierSchema } from "../checks/terms";
import { declarationShape, readyCharacter, spendAction } from "../rounds/actions";
import { endTurnIfSpent } from "../rounds/turns";
import { afterDeed } from "../time/deed";
import { canAct } from "../wounds/ability";
import { canPray, EASIEST_PRAYER, prayerPool } from "./pools";

export const wishSchema = lineSchema.trim().min(1);

function cardFor(tx: Transaction, actor: Figure, wish: string): string {
  return openCard(tx, { actor, title: phrase("prays"), question: actor.npc ? "" : wish });
}

export const prayerPrompt = definePrompt({
  kind: "prayer",
  data: z.object({ characterId: idSchema, wish: wishSchema }),
  answer: z.union([
    z.literal("refuse"),
    z.strictObject({ difficulty: difficultySchema, modifier: modifierSchema.default(0) }),
  ]),
  view: ({ wish }) => ({ wish }),
  fallback: () => "refuse" as const,
  resolve(tx, { characterId, wish }, answer) {
    const character = tx.get(characters, characterId);
    const cardId = cardFor(tx, character, wish);
    if (answer === "refuse" || !canAct(character.sheet)) {
      addLine(
        tx,
        cardId,
        answer === "refuse" ? phrase("prayer-refused") : phrase("prayer-dropped"),
      );
      endTurnIfSpent(tx, characterId);
      return;
    }
    if (answer.difficulty < EASIEST_PRAYER) refuse("prayer-too-easy", { least: EASIEST_PRAYER });
    rollCheck(tx, cardId, {
      character,
      parts: prayerPool(tx.view, character.sheet, answer.modifier),
      difficulty: answer.difficulty,
      then: next(afterDeed, { characterId }),
    });
  },
  cancel(tx, { characterId, wish }) {
    const character = tx.find(characters, characterId);
    if (character) addLine(tx, cardFor(tx, character, wish), phrase("prayer-dropped"));
  },
});
export type PrayerPrompt = typeof prayerPrompt;

export const offerPrayer = defineAction({
  type: "prayer.offer",
  who: "player",
  input: { characterId: idSchema, wish: wishSchema, ...declarationShape },
  run(tx, { characterId, wish, moment }) {
    const { name, sheet, npc } = readyCharacter(tx, characterId);
    if (!canPray(sheet)) refuse("not-a-believer", { name });
    spendAction(tx, characterId, { moment, whole: true });
    const data = { characterId, wish };
    ask(tx, prayerPrompt, {
      characterId,
      forGm: true,
      secret: npc,
      blocks: [characterId],
      data,
    });
    return phrase("prayer-offered", { name });
  },
});
