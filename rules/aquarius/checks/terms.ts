import { z } from "zod";
import { targetCharacter } from "@/rules/core/characters/access";
import type { Audience } from "@/rules/core/entries/kind";
import { phrase } from "@/rules/core/phrase";
import { refuse } from "@/rules/core/refusal";
import { idSchema, lineSchema, nameSchema, whole } from "@/rules/core/schemas";
import type { Transaction } from "@/rules/core/transaction";
import { attributeSchema, characters, type Figure } from "../characters/sheet";
import { canAct, requireAble } from "../wounds/ability";
import { openCard } from "./card";
import { modifier, type Part, poolFor, requirePool, testName } from "./pool";
import { type Check, rollCheck, type Roller } from "./roll";
import { HIGHEST_DIFFICULTY } from "./tables";

export const difficultySchema = whole(0, HIGHEST_DIFFICULTY);
export const modifierSchema = whole(-20, 20);

const testSchema = z.strictObject({
  skill: idSchema.optional(),
  field: nameSchema.nullable().optional(),
  attribute: attributeSchema.optional(),
});

/** A plain check, as a person sets it up. */
export const termsSchema = z.object({
  test: testSchema,
  difficulty: difficultySchema.nullable().default(null),
  opponent: z.strictObject({ characterId: idSchema, test: testSchema }).nullable().default(null),
  modifier: modifierSchema.default(0),
  question: lineSchema.default(""),
});
export type Terms = z.infer<typeof termsSchema>;

/** Refuses an opponent whom the sender cannot name. */
export function checkOpponent(tx: Transaction, rollerId: string, { opponent }: Terms): void {
  if (!opponent) return;
  requireAble(targetCharacter(tx, characters, opponent.characterId));
  testName(tx.view, opponent.test);
  if (opponent.characterId === rollerId) refuse("opposing-oneself");
}

/** An untrained opponent rolls the attribute alone: a refusal would tell what an NPC lacks. */
function opposing(tx: Transaction, { opponent }: Terms): Roller | null {
  if (!opponent) return null;
  const character = tx.get(characters, opponent.characterId);
  if (!canAct(character.sheet)) return null;
  return { character, parts: poolFor(tx.view, character.sheet, opponent.test) };
}

interface Manner {
  audience?: Audience;
  secretDifficulty?: boolean;
  luck?: boolean;
  /** Modifiers from other rules, such as further actions in a round. */
  extra?: Part[];
  then?: Check["then"];
}

export function rollOnTerms(
  tx: Transaction,
  character: Figure,
  terms: Terms,
  manner: Manner = {},
): void {
  const { audience, secretDifficulty, luck, extra = [], then } = manner;
  const parts = [
    ...requirePool(tx.view, character, terms.test),
    ...extra,
    ...modifier("circumstances", terms.modifier, "pool-size"),
  ];
  const opponent = opposing(tx, terms);
  const title = phrase("check", { test: testName(tx.view, terms.test) });
  const cardId = openCard(tx, { actor: character, title, question: terms.question, audience });
  const { difficulty } = terms;
  rollCheck(tx, cardId, { character, parts, opponent, difficulty, secretDifficulty, luck, then });
}
