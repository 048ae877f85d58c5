import { z } from "zod";
import { actingCharacter } from "@/rules/core/characters/access";
import { privateTo } from "@/rules/core/characters/actor";
import { characterLeaving } from "@/rules/core/characters/create";
import { defineAction } from "@/rules/core/command";
import { on } from "@/rules/core/events";
import { phrase } from "@/rules/core/phrase";
import { cancelPrompts, promptsOf, requireUnblocked } from "@/rules/core/prompts/ask";
import { refuse } from "@/rules/core/refusal";
import { idSchema } from "@/rules/core/schemas";
import { defineTopic } from "@/rules/core/topic";
import { characters } from "../characters/sheet";
import { declarationShape, spendAction } from "../rounds/actions";
import { requireAble } from "../wounds/ability";
import { cards } from "./card";
import { standingLuck, luckPrompt } from "./luck";
import { refreshLuckCommand } from "./luck-refresh";
import { overrule } from "./overrule";
import { testName } from "./pool";
import { requestCheck, requestPrompt } from "./request";
import { checkSettings, difficultyTable } from "./tables";
import { checkOpponent, rollOnTerms, termsSchema } from "./terms";

/** A roll from the sheet, which in a fight is an action. A `private` one is seen only by its player and the GMs. */
const rollFromSheet = defineAction({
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

export const checksTopic = defineTopic({
  commands: [rollFromSheet, requestCheck, overrule, refreshLuckCommand],
  ruleTables: [difficultyTable],
  settings: [checkSettings],
  entries: [cards],
  prompts: [requestPrompt, luckPrompt],
  standingOrders: [standingLuck],
  listeners: [
    on(characterLeaving, (tx, { characterId }) => {
      const against = promptsOf(tx, requestPrompt).filter(
        ({ data }) => data.terms.opponent?.characterId === characterId,
      );
      cancelPrompts(tx, ({ id }) => against.some((prompt) => prompt.id === id));
    }),
  ],
});
