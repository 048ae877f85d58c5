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
import { luckOrder, luckPrompt } from "./luck";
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
  run(table, { characterId, private: whispered, actions, moment, ...given }) {
    const terms = termsSchema.parse(given);
    const character = actingCharacter(table, characters, characterId);
    requireAble(character);
    requireUnblocked(table, character);
    checkOpponent(table, characterId, terms);
    const swapped = terms.test.skill !== undefined && terms.test.attribute !== undefined;
    if (swapped && !table.byGm) refuse("attribute-swap", {}, "forbidden");
    const rival = terms.opponent ? [table.get(characters, terms.opponent.characterId)] : [];
    const audience = whispered ? privateTo(character, ...rival) : undefined;
    const extra = spendAction(table, characterId, { actions, moment });
    rollOnTerms(table, character, terms, { audience, extra });
    return phrase("check-rolled", { name: character.name, test: testName(table.view, terms.test) });
  },
});

export const checksTopic = defineTopic({
  commands: [rollFromSheet, requestCheck, overrule, refreshLuckCommand],
  tables: [difficultyTable],
  settings: [checkSettings],
  entries: [cards],
  prompts: [requestPrompt, luckPrompt],
  orders: [luckOrder],
  listeners: [
    on(characterLeaving, (table, { characterId }) => {
      const against = promptsOf(table, requestPrompt).filter(
        ({ data }) => data.terms.opponent?.characterId === characterId,
      );
      cancelPrompts(table, ({ id }) => against.some((prompt) => prompt.id === id));
    }),
  ],
});
