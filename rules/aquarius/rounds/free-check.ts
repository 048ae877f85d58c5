import { z } from "zod";
import { actingCharacter } from "@/rules/core/characters/access";
import { privateTo } from "@/rules/core/characters/actor";
import { defineAction } from "@/rules/core/command";
import { phrase } from "@/rules/core/phrase";
import { requireUnblocked } from "@/rules/core/prompts/ask";
import { refuse } from "@/rules/core/refusal";
import { idSchema } from "@/rules/core/schemas";
import { characters } from "../characters/sheet";
import { declarationShape, spendAction } from "./actions";
import { requireAble } from "../wounds/ability";
import { testName } from "../checks/pool";
import { checkOpponent, rollOnTerms, termsSchema } from "../checks/terms";

/** A roll from the sheet, which in a fight is an action. A `private` one is seen only by its player and the GMs. */
export const rollFromSheet = defineAction({
  type: "check.roll",
  who: "player",
  input: {
    characterId: idSchema,
    ...termsSchema.shape,
    ...declarationShape,
    private: z.boolean().default(false),
  },
  run(tx, { characterId, private: whispered, actions, moment, ...given }) {
    const terms = termsSchema.parse(given);
    const character = actingCharacter(tx, characters, characterId);
    requireAble(character);
    requireUnblocked(tx, character);
    checkOpponent(tx, characterId, terms);
    const swapped = terms.test.skill !== undefined && terms.test.attribute !== undefined;
    if (swapped && !tx.byGm) refuse("attribute-swap", {}, "forbidden");
    const rival = terms.opponent ? [tx.get(characters, terms.opponent.characterId)] : [];
    const audience = whispered ? privateTo(character, ...rival) : undefined;
    const extra = spendAction(tx, characterId, { actions, moment });
    rollOnTerms(tx, character, terms, { audience, extra });
    return phrase("check-rolled", { name: character.name, test: testName(tx.view, terms.test) });
  },
});
