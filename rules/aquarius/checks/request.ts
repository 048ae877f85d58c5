import { z } from "zod";
import { targetCharacter } from "@/rules/core/characters/access";
import { defineAction } from "@/rules/core/command";
import { GMS_ONLY } from "@/rules/core/entries/kind";
import { forClue } from "@/rules/core/knowledge/giving";
import { clueAtStake, rollFor } from "@/rules/core/knowledge/rolling";
import { clueShape, takeFromPage } from "@/rules/core/knowledge/writing";
import { phrase } from "@/rules/core/phrase";
import { ask } from "@/rules/core/prompts/ask";
import { definePrompt } from "@/rules/core/prompts/kind";
import { idSchema, localizedSchema } from "@/rules/core/schemas";
import { characters } from "../characters/sheet";
import { requireNotDead } from "../wounds/ability";
import { requirePool, testName } from "./pool";
import { checkOpponent, rollOnTerms, termsSchema } from "./terms";

export const requestPrompt = definePrompt({
  kind: "check",
  data: z.object({
    characterId: idSchema,
    name: localizedSchema,
    terms: termsSchema,
    secretDifficulty: z.boolean(),
    clueId: idSchema.optional(),
  }),
  answer: z.literal("roll"),
  view({ name, terms, secretDifficulty }, { viewer }) {
    const { test, modifier, question } = terms;
    const difficulty = secretDifficulty && viewer.role !== "gm" ? null : terms.difficulty;
    return {
      name,
      test,
      modifier,
      question,
      difficulty,
      secretDifficulty,
      opposed: !!terms.opponent,
    };
  },
  fallback: () => "roll" as const,
  evenIfUnable: true,
  resolve(tx, { characterId, terms, secretDifficulty, clueId }) {
    const then = forClue(clueId, characterId);
    rollOnTerms(tx, tx.get(characters, characterId), terms, { secretDifficulty, then });
  },
});
export type RequestPrompt = typeof requestPrompt;

/**
 * The GM asks for a roll. NPCs roll at once, and so does everyone if it is made in secret.
 * Whoever passes learns the clue, if one is named.
 */
export const requestCheck = defineAction({
  type: "check.request",
  who: "gm",
  input: {
    characterIds: z.array(idSchema).min(1).max(50),
    ...termsSchema.shape,
    secretDifficulty: z.boolean().default(false),
    secretRoll: z.boolean().default(false),
    ...clueShape,
  },
  prepare: takeFromPage,
  run(tx, { characterIds, secretDifficulty, secretRoll, ...given }) {
    const terms = termsSchema.parse(given);
    const name = testName(tx.view, terms.test);
    const clueId = clueAtStake(tx, given, terms.difficulty !== null || terms.opponent !== null);
    for (const characterId of new Set(characterIds)) {
      const character = targetCharacter(tx, characters, characterId);
      requireNotDead(character);
      requirePool(tx.view, character, terms.test);
      checkOpponent(tx, characterId, terms);
      const then = forClue(clueId, characterId);
      const data = { characterId, name, terms, secretDifficulty, clueId };
      rollFor(tx, clueId, () => {
        if (secretRoll)
          rollOnTerms(tx, character, terms, { audience: GMS_ONLY, luck: false, then });
        else if (!character.seatId) rollOnTerms(tx, character, terms, { secretDifficulty, then });
        else ask(tx, requestPrompt, { characterId, data });
      });
    }
    return phrase("check-requested", { test: name });
  },
});
