import { characterLeaving } from "@/rules/core/characters/create";
import { on } from "@/rules/core/events";
import { cancelPrompts, promptsOf } from "@/rules/core/prompts/ask";
import { defineTopic } from "@/rules/core/topic";
import { briefs } from "./briefs";
import { cards } from "./card";
import { standingLuck, luckPrompt } from "./luck";
import { refreshLuckCommand } from "./luck-refresh";
import { overrule } from "./overrule";
import { requestCheck, requestPrompt } from "./request";
import { checkSettings, difficultyTable } from "./tables";

export const checksTopic = defineTopic({
  commands: [requestCheck, overrule, refreshLuckCommand],
  ruleTables: [difficultyTable],
  settings: [checkSettings],
  entries: [cards],
  prompts: [requestPrompt, luckPrompt],
  briefs,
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
