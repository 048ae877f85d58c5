import { z } from "zod";
import { targetCharacter } from "@/rules/core/characters/access";
import { defineAction } from "@/rules/core/command";
import { phrase } from "@/rules/core/phrase";
import { ask } from "@/rules/core/prompts/ask";
import { definePrompt } from "@/rules/core/prompts/kind";
import { defineSequel, next } from "@/rules/core/prompts/sequel";
import { refuse } from "@/rules/core/refusal";
import { idSchema, nameSchema } from "@/rules/core/schemas";
import type { Transaction } from "@/rules/core/transaction";
import { characters } from "../characters/sheet";
import { findSkill } from "../characters/skills";
import { addLine, openCard } from "../checks/card";
import { partSchema } from "../checks/card-schema";
import type { CheckResult } from "../checks/outcome";
import { testName } from "../checks/pool";
import { rollCheck } from "../checks/roll";
import { difficultySchema } from "../checks/terms";
import { declarationShape, readyCharacter, spendAction } from "../rounds/actions";
import { endTurnIfSpent } from "../rounds/turns";
import { canAct } from "../wounds/ability";
import { resistancePool } from "./pools";
import { wishSchema } from "./prayer";
import { exert, faintIfDrained, payForPower, pointsSchema, requirePower } from "./strain";

const attemptSchema = z.object({
  characterId: idSchema,
  field: nameSchema.nullable(),
  intent: wishSchema,
  targetId: idSchema.nullable(),
  /** The modifier for further actions, fixed when the action was spent. */
  extra: z.array(partSchema),
});
type Attempt = z.infer<typeof attemptSchema>;

const termsSchema = z.strictObject({
  difficulty: difficultySchema,
  /** The target rolls too, and the psychic must match both. */
  resisted: z.boolean().default(false),
});

function cardFor(tx: Transaction, { characterId, field, intent, targetId }: Attempt): string {
  const actor = tx.get(characters, characterId);
  return openCard(tx, {
    actor,
    target: tx.find(characters, targetId ?? ""),
    title: phrase("check", { test: testName(tx.view, { skill: "psychic", field }) }),
    question: actor.npc ? "" : intent,
  });
}

function drop(tx: Transaction, use: Attempt): void {
  if (tx.find(characters, use.characterId)) addLine(tx, cardFor(tx, use), phrase("power-dropped"));
}

export const afterPower = defineSequel({
  kind: "psychic-power",
  data: z.object({ characterId: idSchema }),
  run(tx, { characterId }, result: CheckResult) {
    payForPower(tx, characterId, result);
    endTurnIfSpent(tx, characterId);
  },
  cancel: (tx, { characterId }) => faintIfDrained(tx, characterId),
});

/** The psychic, who now knows the difficulty, decides how many points to spend. */
export const effortPrompt = definePrompt({
  kind: "psychic-effort",
  data: attemptSchema.extend(termsSchema.shape),
  answer: z.strictObject({ points: pointsSchema }),
  view: ({ field, intent, extra, difficulty, resisted }) => ({
    field,
    intent,
    extra,
    difficulty,
    resisted,
  }),
  fallback: () => ({ points: 0 }),
  standing: (tx, { characterId }) =>
    canAct(tx.get(characters, characterId).sheet) ? undefined : { points: 0 },
  resolve(tx, use, { points }) {
    const { characterId, field, targetId, extra, difficulty, resisted } = use;
    const character = tx.get(characters, characterId);
    if (!canAct(character.sheet) || character.sheet.confidence === 0) {
      addLine(tx, cardFor(tx, use), phrase("power-fails-them"));
      endTurnIfSpent(tx, characterId);
      return;
    }
    const parts = [...exert(tx, character, field, points), ...extra];
    const target = resisted ? tx.find(characters, targetId ?? "") : undefined;
    const opponent =
      target && canAct(target.sheet)
        ? { character: target, parts: resistancePool(tx.view, target.sheet, field) }
        : null;
    const then = next(afterPower, { characterId });
    rollCheck(tx, cardFor(tx, use), { character, parts, difficulty, opponent, then });
  },
  cancel: (tx, use) => drop(tx, use),
});
export type EffortPrompt = typeof effortPrompt;

export const termsPrompt = definePrompt({
  kind: "psychic-terms",
  data: attemptSchema,
  answer: z.union([z.literal("refuse"), termsSchema]),
  view: ({ field, intent, targetId, extra }) => ({ field, intent, targetId, extra }),
  fallback: (_, { targetId }) => ({ difficulty: 15, resisted: targetId !== null }),
  resolve(tx, use, answer) {
    const { characterId } = use;
    if (answer === "refuse") {
      addLine(tx, cardFor(tx, use), phrase("power-refused"));
      endTurnIfSpent(tx, characterId);
      return;
    }
    const secret = tx.get(characters, characterId).npc;
    ask(tx, effortPrompt, {
      characterId,
      secret,
      blocks: [characterId],
      data: { ...use, ...answer },
    });
  },
  cancel: (tx, use) => drop(tx, use),
});
export type TermsPrompt = typeof termsPrompt;

export const callOnPower = defineAction({
  type: "psychic.use",
  who: "player",
  input: {
    characterId: idSchema,
    field: nameSchema.nullable().default(null),
    intent: wishSchema,
    targetId: idSchema.nullable().default(null),
    ...declarationShape,
  },
  run(tx, { characterId, field: asked, intent, targetId, ...declared }) {
    const psychic = readyCharacter(tx, characterId);
    requirePower(tx, psychic, asked);
    if (targetId === characterId) refuse("opposing-oneself");
    if (targetId !== null) targetCharacter(tx, characters, targetId);
    const field = findSkill(psychic.sheet, "psychic", asked)?.field ?? null;
    const extra = spendAction(tx, characterId, declared);
    ask(tx, termsPrompt, {
      characterId,
      forGm: true,
      secret: psychic.npc,
      blocks: [characterId],
      data: { characterId, field, intent, targetId, extra },
    });
    return phrase("power-used", { name: psychic.name });
  },
});
