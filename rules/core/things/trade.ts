import { z } from "zod";
import { actingCharacter } from "../characters/access";
import { privateTo } from "../characters/actor";
import { characters } from "../characters/character";
import { playerOf } from "../characters/player";
import { defineAction } from "../command";
import { announce } from "../entries/notice";
import { LIMITS } from "../limits";
import { phrase } from "../phrase";
import { ask, cancelPrompts, requireUnblocked } from "../prompts/ask";
import { definePrompt } from "../prompts/kind";
import { type Prompt, prompts } from "../prompts/prompt";
import { refuse } from "../refusal";
import { idSchema } from "../schemas";
import type { Transaction } from "../transaction";
import {
  balanceSchema,
  basketSchema,
  closeDeal,
  dealOf,
  type Offer,
  offerSchema,
  requireSolvent,
} from "./deal";
import { quoteOf } from "./prices";
import { goodsText } from "./text";

export type OfferView = Pick<Offer, "trader" | "bought" | "sold" | "balance" | "unpriced">;

function shown({ trader, bought, sold, balance, unpriced }: Offer): OfferView {
  return { trader, bought, sold, balance, unpriced };
}

function callOff(tx: Transaction, { characterId, trader }: Offer): void {
  const customer = tx.find(characters, characterId);
  if (!customer) return;
  announce(tx, phrase("no-deal", { name: customer.name, trader }), {
    audience: privateTo(customer),
  });
}

/** Nobody pays more, or sells for less, than they have agreed to. */
export const counterOffer = definePrompt({
  kind: "counter-offer",
  data: offerSchema,
  answer: z.enum(["agree", "decline"]),
  view: shown,
  fallback: () => "decline" as const,
  resolve(tx, offer, answer) {
    if (answer === "agree") closeDeal(tx, dealOf(tx, offer), offer.balance);
    else callOff(tx, offer);
  },
});
export type CounterOffer = typeof counterOffer;

/** The GM names the balance, or declines. */
export const tradePrompt = definePrompt({
  kind: "trade",
  data: offerSchema,
  answer: z.union([z.literal("decline"), z.strictObject({ balance: balanceSchema })]),
  view: (offer: Offer) => ({
    ...shown(offer),
    traderId: offer.traderId,
    buy: offer.buy,
    sell: offer.sell,
  }),
  fallback: () => "decline" as const,
  resolve(tx, offer, answer) {
    if (answer === "decline") return callOff(tx, offer);
    const { balance } = answer;
    const { characterId } = offer;
    const deal = dealOf(tx, offer);
    const agreed = !offer.unpriced && balance >= offer.balance;
    if (agreed || playerOf(tx, characterId) === null) return closeDeal(tx, deal, balance);
    requireSolvent(tx, deal, balance);
    ask(tx, counterOffer, { characterId, data: { ...offer, balance } });
  },
});
export type TradePrompt = typeof tradePrompt;

function isBargaining({ kind, characterId }: Prompt, customerId: string): boolean {
  return characterId === customerId && (kind === tradePrompt.kind || kind === counterOffer.kind);
}

const offer = defineAction({
  type: "trade.offer",
  who: "player",
  input: {
    ...basketSchema.shape,
    /** The balance that the customer saw. If it is another by now, the deal is refused. */
    balance: balanceSchema.optional(),
    /** Puts it to the GM, even if it could go through at once. */
    haggle: z.boolean().default(false),
  },
  run(tx, { characterId, traderId, buy, sell, balance: seen, haggle }) {
    const basket = { characterId, traderId, buy, sell };
    const deal = dealOf(tx, basket);
    const { name } = tx.get(characters, characterId);
    requireUnblocked(tx, { id: characterId, name });
    if (tx.all(prompts).some((prompt) => isBargaining(prompt, characterId)))
      refuse("basket-waits", { name }, "conflict");
    const quote = quoteOf(deal.tariff, deal.bought, deal.sold);
    if (Math.abs(quote.balance) > LIMITS.money)
      refuse("too-much-money", { name, max: LIMITS.money }, "conflict");
    if (seen !== undefined && seen !== quote.balance) refuse("prices-changed", {}, "conflict");
    const trader = deal.trader.title.en;
    if (haggle || quote.unpriced || (deal.shop.stash?.terms?.approval && !tx.byGm)) {
      const lots = (things: typeof deal.sold): Offer["buy"] =>
        things.map(({ id, count }) => ({ thingId: id, count }));
      const data = {
        ...{ ...basket, ...quote, trader, buy: lots(deal.bought), sell: lots(deal.sold) },
        ...{ bought: goodsText(tx.view, deal.bought), sold: goodsText(tx.view, deal.sold) },
      };
      ask(tx, tradePrompt, { characterId, forGm: true, data });
    } else {
      closeDeal(tx, deal, quote.balance);
    }
    return phrase("trading", { name, trader });
  },
});

const withdrawOffer = defineAction({
  type: "trade.withdraw",
  who: "player",
  input: { characterId: idSchema },
  run(tx, { characterId }) {
    const { name } = actingCharacter(tx, characters, characterId);
    const isTheirs = (prompt: Prompt): boolean => isBargaining(prompt, characterId);
    if (!tx.all(prompts).some(isTheirs)) refuse("prompt-closed", {}, "conflict");
    cancelPrompts(tx, isTheirs);
    return phrase("basket-withdrawn", { name });
  },
});

export const TRADE_COMMANDS = [offer, withdrawOffer] as const;
