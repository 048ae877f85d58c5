import { z } from "zod";
import { targetCharacter } from "@/rules/core/characters/access";
import { defineAction } from "@/rules/core/command";
import { phrase } from "@/rules/core/phrase";
import { ask } from "@/rules/core/prompts/ask";
import { definePrompt } from "@/rules/core/prompts/kind";
import { defineSequel, next } from "@/rules/core/prompts/sequel";
import { refuse } from "@/rules/core/refusal";
import { idSchema, nameSchema } from "@/rules/core/schemas";
import type { Table } from "@/rules/core/table";
import { characters } from "../characters/sheet";
import { findSkill } from "../characters/skills";
import { addLine, openCard, partSchema } from "../checks/card";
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

function cardFor(table: Table, { characterId, field, intent, targetId }: Attempt): string {
  const actor = table.get(characters, characterId);
  return openCard(table, {
    actor,
    target: table.find(characters, targetId ?? ""),
    title: phrase("check", { test: testName(table.view, { skill: "psychic", field }) }),
    question: actor.npc ? "" : intent,
  });
}

export const afterPower = defineSequel({
  kind: "psychic-power",
  data: z.object({ characterId: idSchema }),
  run(table, { characterId }, result: CheckResult) {
    payForPower(table, characterId, result);
    endTurnIfSpent(table, characterId);
  },
  cancel: (table, { characterId }) => faintIfDrained(table, characterId),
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
  resolve(table, use, { points }) {
    const { characterId, field, targetId, extra, difficulty, resisted } = use;
    const character = table.get(characters, characterId);
    if (!canAct(character.sheet) || character.sheet.confidence === 0) {
      addLine(table, cardFor(table, use), phrase("power-fails-them"));
      endTurnIfSpent(table, characterId);
      return;
    }
    const parts = [...exert(table, character, field, points), ...extra];
    const target = resisted ? table.find(characters, targetId ?? "") : undefined;
    const opponent =
      target && canAct(target.sheet)
        ? { character: target, parts: resistancePool(table.view, target.sheet, field) }
        : null;
    const then = next(afterPower, { characterId });
    rollCheck(table, cardFor(table, use), { character, parts, difficulty, opponent, then });
  },
});
export type EffortPrompt = typeof effortPrompt;

export const termsPrompt = definePrompt({
  kind: "psychic-terms",
  data: attemptSchema,
  answer: z.union([z.literal("refuse"), termsSchema]),
  view: ({ field, intent, targetId, extra }) => ({ field, intent, targetId, extra }),
  fallback: (_, { targetId }) => ({ difficulty: 15, resisted: targetId !== null }),
  resolve(table, use, answer) {
    const { characterId } = use;
    if (answer === "refuse") {
      addLine(table, cardFor(table, use), phrase("power-refused"));
      endTurnIfSpent(table, characterId);
      return;
    }
    const secret = table.get(characters, characterId).npc;
    ask(table, effortPrompt, {
      characterId,
      secret,
      blocks: [characterId],
      data: { ...use, ...answer },
    });
  },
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
  run(table, { characterId, field: asked, intent, targetId, ...declared }) {
    const psychic = readyCharacter(table, characterId);
    requirePower(table, psychic, asked);
    if (targetId === characterId) refuse("opposing-oneself");
    if (targetId !== null) targetCharacter(table, characters, targetId);
    const field = findSkill(psychic.sheet, "psychic", asked)?.field ?? null;
    const extra = spendAction(table, characterId, declared);
    ask(table, termsPrompt, {
      characterId,
      forGm: true,
      secret: psychic.npc,
      blocks: [characterId],
      data: { characterId, field, intent, targetId, extra },
    });
    return phrase("power-used", { name: psychic.name });
  },
});
