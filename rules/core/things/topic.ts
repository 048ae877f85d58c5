import type { Characters } from "../characters/character";
import { characterLeaving } from "../characters/create";
import { on } from "../events";
import { carry } from "../reuse/carry";
import { defineTopic } from "../topic";
import type { View } from "../view";
import { briefs } from "./briefs";
import { CACHE_COMMANDS, leaveBehind } from "./caches";
import { ITEM_COMMANDS } from "./editing";
import { giveMoney, moveItems } from "./exchange";
import { clearLoot, LOOT_COMMANDS } from "./loot";
import { MONEY_COMMANDS } from "./money";
import { hasPockets } from "./pockets";
import { freshStash, preparedKits } from "./prepared";
import { moneyHistories } from "./purse";
import { moneySettings } from "./settings";
import { type Stashes, stashes } from "./stash";
import { counterOffer, TRADE_COMMANDS, tradePrompt } from "./trade";
import { copyStock, TRADER_COMMANDS } from "./trader";

function images(view: View): string[] {
  const sheets = view.all<Characters>("character").map(({ sheet }) => sheet);
  return [
    ...sheets
      .filter(hasPockets)
      .flatMap(({ items, labels }) => [...items, ...Object.values(labels)]),
    ...view.all<Stashes>("stash").flatMap(({ items }) => items),
  ].flatMap(({ imageId }) => imageId ?? []);
}

export const thingsTopic = defineTopic({
  commands: [
    moveItems,
    giveMoney,
    ...ITEM_COMMANDS,
    ...MONEY_COMMANDS,
    ...CACHE_COMMANDS,
    ...LOOT_COMMANDS,
    ...TRADER_COMMANDS,
    ...TRADE_COMMANDS,
  ],
  records: [stashes, moneyHistories, preparedKits],
  prep: [carry(stashes, freshStash)],
  settings: [moneySettings],
  prompts: [tradePrompt, counterOffer],
  briefs,
  listeners: [
    clearLoot,
    leaveBehind,
    copyStock,
    on(characterLeaving, (tx, { characterId }) => tx.remove(moneyHistories, characterId)),
  ],
  images,
});
