import { characterLeaving } from "@/rules/core/characters/create";
import { on } from "@/rules/core/events";
import { cancelPrompts, promptsOf } from "@/rules/core/prompts/ask";
import { characterDeparting } from "@/rules/core/scenes/events";
import { defineTopic } from "@/rules/core/topic";
import type { Transaction } from "@/rules/core/transaction";
import { briefs } from "./briefs";
import { cards } from "./card";
import { standingLuck, luckPrompt } from "./luck";
import { refreshLuckCommand } from "./luck-refresh";
import { overrule } from "./overrule";
import { requestCheck, requestPrompt } from "./request";
import { checkSettings, difficultyTable } from "./tables";

function dropOpposed(tx: Transaction, { characterId }: { characterId: string }): void {
  const against = promptsOf(tx, requestPrompt).filter(
    ({ data }) => data.terms.opponent?.characterId === characterId,
  );
  cancelPrompts(tx, ({ id }) => against.some((prompt) => prompt.id === id));
}

export const checksTopic = defineTopic({
  commands: [requestCheck, overrule, refreshLuckCommand],
  ruleTables: [difficultyTable],
  settings: [checkSettings],
  entries: [cards],
  prompts: [requestPrompt, luckPrompt],
  briefs,
  standingOrders: [standingLuck],
  listeners: [on(characterLeaving, dropOpposed), on(characterDeparting, dropOpposed)],
});
