import { z } from "zod";
import { actingCharacter, requireInSight } from "../characters/access";
import { privateTo } from "../characters/actor";
import { characters } from "../characters/character";
import { isAble } from "../characters/player";
import { announce } from "../entries/notice";
import { LIMITS } from "../limits";
import type { Localized } from "../localized";
import { phrase } from "../phrase";
import { refuse } from "../refusal";
import { idSchema, localizedSchema, whole } from "../schemas";
import type { Transaction } from "../transaction";
import { noteTaken } from "./exchange";
import { armouryOf, type Holder, person, place } from "./holder";
import { lotsSchema } from "./item";
import { stockOf } from "./lookup";
import type { Thing } from "./outfit";
import { beforePlay } from "./prepared";
import { type Tariff, tariffOf } from "./prices";
import { changeMoney, requireMoney } from "./purse";
import { chosen, deposit, withdraw } from "./stowing";
import { goodsText, moneyText } from "./text";

/** What the customer gets; below zero, what they pay. */
export const balanceSchema = whole(-LIMITS.money, LIMITS.money);

export const basketSchema = z.object({
  characterId: idSchema,
  traderId: idSchema,
  buy: lotsSchema.default([]),
  sell: lotsSchema.default([]),
});
type Basket = z.infer<typeof basketSchema>;

/** A basket that waits for someone's word, with all that they must be shown. */
export const offerSchema = basketSchema.extend({
  balance: balanceSchema,
  unpriced: z.boolean(),
  trader: z.string(),
  bought: localizedSchema,
  sold: localizedSchema,
});
export type Offer = z.infer<typeof offerSchema>;

export interface Deal {
  customer: Holder;
  trader: Holder;
  shop: Holder;
  tariff: Tariff;
  bought: Thing[];
  sold: Thing[];
}

/** Refuses unless both are here and able, and the goods are there. */
export function dealOf(tx: Transaction, { characterId, traderId, buy, sell }: Basket): Deal {
  const customer = person(actingCharacter(tx, characters, characterId));
  const stock = stockOf(tx.seenBy(tx.sender), traderId) && stockOf(tx.view, traderId);
  const owner = tx.find(characters, traderId);
  if (!stock?.terms || owner?.status !== "active") refuse("no-such-trader", {}, "missing");
  requireInSight(tx, owner);
  if (traderId === characterId) refuse("same-holder");
  const [trader, shop] = [person(owner), place(stock)];
  for (const { id, title: name } of [customer, trader]) {
    if (!isAble(tx, id) || armouryOf(tx).isFighting(tx.view, id))
      refuse("cannot-trade-now", { name }, "conflict");
  }
  if (owner.hidden) refuse("reveal-before-loot", { name: owner.name });
  const [bought, sold] = [chosen(tx, shop, buy), chosen(tx, customer, sell)];
  if (bought.length + sold.length === 0) refuse("nothing-to-move");
  if ([...bought, ...sold].some(({ relic }) => relic?.hidden))
    refuse("no-such-thing", {}, "missing");
  return { customer, trader, shop, bought, sold, tariff: tariffOf(stock.terms, characterId) };
}

export function requireSolvent(tx: Transaction, { customer, trader }: Deal, balance: number): void {
  requireMoney(tx, balance < 0 ? customer : trader, Math.abs(balance));
}

export function closeDeal(tx: Transaction, deal: Deal, balance: number): void {
  const { customer, trader, shop, tariff, bought, sold } = deal;
  const priced = (thing: Thing): Thing => ({ ...thing, price: tariff.asks(thing) ?? thing.price });
  const side = (things: Thing[], money: number): Localized =>
    things.length > 0 ? goodsText(tx.view, things, money) : moneyText(tx.view, Math.max(0, money));
  beforePlay(tx, customer, trader, shop);
  withdraw(tx, customer, sold);
  withdraw(tx, shop, bought);
  deposit(tx, customer, bought.map(priced));
  deposit(tx, shop, sold.map(priced));
  noteTaken(tx, [shop, customer], bought);
  changeMoney(tx, customer, balance, phrase("trade-with", { name: trader.title }));
  changeMoney(tx, trader, -balance, phrase("trade-with", { name: customer.title }));
  const line = phrase("traded", {
    name: customer.title,
    trader: trader.title,
    gives: side(sold, -balance),
    gets: side(bought, balance),
  });
  announce(tx, line, { audience: privateTo(tx.get(characters, customer.id)) });
}
