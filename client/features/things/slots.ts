import { defineSlots, lazily, promptScreen } from "@/client/kit/slots/slots";
import { ThingsButton } from "@/client/kit/things/things-button";
import type { CounterOffer, TradePrompt } from "@/rules/core/things/trade";
import { hasMoney, isHaggling, isLooting, openHere } from "./here";

export const thingsSlots = defineSlots({
  now: [
    {
      id: "loot",
      when: (view, { character }, standing) => isLooting(view, character, standing),
      leads: () => true,
      Component: lazily(async () => (await import("./loot-screen")).LootScreen),
    },
    {
      id: "nearby",
      when: (view, { character }) => openHere(view).length > 0 || isHaggling(view, character.id),
      Component: lazily(async () => (await import("./nearby")).Nearby),
    },
    { id: "things", place: "foot", Component: ThingsButton },
  ],
  pinnedLine: [
    {
      id: "money",
      when: (_, { character }) => hasMoney(character),
      Component: lazily(async () => (await import("./pinned-money")).PinnedMoney),
    },
  ],
  sheet: [
    {
      id: "trader",
      when: ({ viewer }, { character }) => viewer.role === "gm" && character.npc,
      Component: lazily(async () => (await import("./desk")).TraderButton),
    },
  ],
  prompts: [
    promptScreen<TradePrompt>({
      kind: "trade",
      title: (_, { t }) => t("trade.toSettle"),
      byDefault: ({ t }) => t("trade.noDeal"),
      Body: lazily(async () => (await import("./desk")).TradeScreen),
    }),
    promptScreen<CounterOffer>({
      kind: "counter-offer",
      title: (_, { t }) => t("trade.toAnswer"),
      byDefault: ({ t }) => t("trade.noDeal"),
      Body: lazily(async () => (await import("./counter-screen")).CounterScreen),
    }),
  ],
  barEnd: [
    { id: "loot", Component: lazily(async () => (await import("./loot-button")).LootButton) },
  ],
  tools: [
    {
      id: "stashes",
      place: "more",
      label: "things.stashes.title",
      Body: lazily(async () => (await import("./desk")).StashList),
    },
  ],
  pageTools: [
    {
      id: "stock",
      when: (_, { text }) => text.includes("|"),
      Component: lazily(async () => (await import("./stock-from-page")).StockFromPage),
    },
  ],
  characterTools: [
    {
      id: "things",
      label: "things.title",
      Body: lazily(async () => (await import("./desk")).CharacterThings),
    },
    {
      id: "trader",
      label: "trade.trader",
      when: (_, { character }) => character.npc,
      Body: lazily(async () => (await import("./desk")).Trader),
    },
  ],
});
