import { z } from "zod";
import { targetCharacter } from "@/rules/core/characters/access";
import { defineAction } from "@/rules/core/command";
import { GMS_ONLY } from "@/rules/core/entries/kind";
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
  resolve(tx, { characterId, terms, secretDifficulty }) {
    rollOnTerms(tx, tx.get(characters, characterId), terms, { secretDifficulty });
  },
});
export type RequestPrompt = typeof requestPrompt;

/** The GM asks for a roll. NPCs roll at once, and so does everyone if it is made in secret. */
export const requestCheck = defineAction({
  type: "check.request",
  who: "gm",
  input: {
    characterIds: z.array(idSchema).min(1).max(50),
    ...termsSchema.shape,
    secretDifficulty: z.boolean().default(false),
    secretRoll: z.boolean().default(false),
  },
  run(tx, { characterIds, secretDifficulty, secretRoll, ...given }) {
    const terms = termsSchema.parse(given);
    const name = testName(tx.view, terms.test);
    for (const characterId of new Set(characterIds)) {
      const character = targetCharacter(tx, characters, characterId);
      requireNotDead(character);
      requirePool(tx.view, character, terms.test);
      checkOpponent(tx, characterId, terms);
      if (secretRoll) rollOnTerms(tx, character, terms, { audience: GMS_ONLY, luck: false });
      else if (!character.seatId) rollOnTerms(tx, character, terms, { secretDifficulty });
      else
        ask(tx, requestPrompt, {
          characterId,
          data: { characterId, name, terms, secretDifficulty },
        });
    }
    return phrase("check-requested", { test: name });
  },
});
