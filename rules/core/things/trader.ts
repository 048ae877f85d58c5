import { z } from "zod";
import { knownCharacter } from "../characters/access";
import { addCharacters, characterAdded } from "../characters/add";
import { characters } from "../characters/character";
import { defineAction } from "../command";
import { on } from "../events";
import { LIMITS } from "../limits";
import type { Locale } from "../localized";
import { phrase } from "../phrase";
import { refuse } from "../refusal";
import { idSchema, lineSchema, localeSchema, nameSchema, whole } from "../schemas";
import type { Transaction } from "../transaction";
import { addStash, armouryOf, changeStash, type Holder, person, place } from "./holder";
import { gramsSchema, type Item, moneySchema } from "./item";
import { newStash, stockOf } from "./lookup";
import { ruleMoney } from "./money";
import { newItem } from "./pockets";
import { preparedKits } from "./prepared";
import { gearByName, keysOf, wareKey } from "./prices";
import { type Stash, stashes, termsSchema } from "./stash";
import { titleOf } from "./text";
import { USUAL_TERMS } from "./usual-terms";

/** In a trader's stock, a thing's price is also the price of all its like. A null one is struck off. */
export function listPrices(tx: Transaction, { stash }: Holder, items: readonly Item[]): void {
  if (!stash?.terms) return;
  const replaced = new Set(items.flatMap((item) => keysOf(titleOf(item))));
  changeStash(tx, stash, ({ terms }) => {
    if (!terms) return;
    terms.prices = [
      ...terms.prices.filter(({ name }) => !replaced.has(wareKey(name))),
      ...items.flatMap(({ name, price }) => (price === null ? [] : { name, price })),
    ];
    if (terms.prices.length > LIMITS.stashItems) refuse("price-limit", { max: LIMITS.stashItems });
  });
}

/** Makes a trader of an NPC who is not one yet. */
function shopOf(tx: Transaction, characterId: string, money: number | undefined): Stash {
  const character = knownCharacter(tx, characters, characterId);
  const { name } = character;
  if (!character.npc) refuse("not-an-npc", { name });
  if (money !== undefined) ruleMoney(tx, person(character), money);
  const facts = { name, ownerId: characterId, terms: { ...USUAL_TERMS, prices: [] } };
  return stockOf(tx.view, characterId) ?? addStash(tx, newStash(tx.newId(), "stock", facts));
}

const setTerms = defineAction({
  type: "trader.set",
  who: "gm",
  input: {
    characterId: idSchema,
    open: z.boolean().optional(),
    ...termsSchema.omit({ prices: true }).partial().shape,
    /** All the money that they have. */
    money: moneySchema.optional(),
  },
  run(tx, { characterId, open, rate, approval, unknownPrice, money }) {
    const shop = shopOf(tx, characterId, money);
    changeStash(tx, shop, (draft) => {
      const { terms } = draft;
      draft.open = open ?? draft.open;
      if (!terms) return;
      terms.rate = rate ?? terms.rate;
      terms.approval = approval ?? terms.approval;
      terms.unknownPrice = unknownPrice ?? terms.unknownPrice;
    });
    return phrase("trader-set", { name: shop.name });
  },
});

const wareSchema = z.strictObject({
  /** One that is in the game's tables, in either language, is that very weapon or armour. */
  name: nameSchema,
  price: moneySchema,
  /** With none, the trader only buys it. */
  count: whole(0, LIMITS.count).default(1),
  grams: gramsSchema.default(0),
  note: lineSchema.default(""),
});
export type Ware = z.infer<typeof wareSchema>;

/** The stock with these lines in place of their like. A thing with a secret is one of a kind, and stays. */
function restocked(stock: readonly Item[], lines: readonly Item[]): Item[] {
  const listed = new Set(lines.map(({ name }) => wareKey(name)));
  const isReplaced = ({ name, secret }: Item): boolean => !secret && listed.has(wareKey(name));
  const pictures = new Map(stock.filter(isReplaced).map((old) => [wareKey(old.name), old.imageId]));
  return [
    ...stock.filter((item) => !isReplaced(item)),
    ...lines
      .filter(({ count }) => count > 0)
      .map((line) => ({ ...line, imageId: pictures.get(wareKey(line.name)) ?? null })),
  ];
}

/** Sets the price and the count of each ware that it names, so that doing it again adds nothing. */
export function stockUp(
  tx: Transaction,
  characterId: string,
  wares: readonly Ware[],
  money?: number,
): Stash {
  const shop = shopOf(tx, characterId, money);
  const gear = gearByName(armouryOf(tx).catalogue(tx.view));
  const byKey = new Map<string, Item>();
  for (const { name, grams, ...facts } of wares) {
    const ware = gear.get(wareKey(name)) ?? newItem("new", name, { grams });
    byKey.set(wareKey(ware.name), { ...ware, ...facts, id: tx.newId() });
  }
  const lines = [...byKey.values()];
  const items = restocked(tx.get(stashes, shop.id).items, lines);
  const max = LIMITS.stashItems;
  if (items.length > max) refuse("too-many-items", { name: shop.name, max }, "conflict");
  tx.update(stashes, shop.id, (draft) => void (draft.items = items));
  listPrices(tx, place(shop), lines);
  // A list is preparation, whenever it is brought.
  const kit = tx.find(preparedKits, shop.id);
  if (kit) tx.put(preparedKits, { ...kit, items: restocked(kit.items, lines).slice(-max) });
  return shop;
}

function newTrader(tx: Transaction, name: string | undefined, locale: Locale): string {
  if (name === undefined) refuse("empty", { field: "characterId" });
  const [trader] = addCharacters(tx, { name, locale, count: 1, hidden: false, library: true });
  return trader?.id ?? "";
}

const stock = defineAction({
  type: "trader.stock",
  who: "gm",
  input: {
    characterId: idSchema.optional(),
    /** With no `characterId`, a new NPC of this name goes into the library. */
    name: nameSchema.optional(),
    locale: localeSchema.default("en"),
    /** Also stocks whoever was brought into play from this NPC of the library. */
    copies: z.boolean().default(false),
    wares: z.array(wareSchema).min(1).max(LIMITS.stashItems),
    money: moneySchema.optional(),
  },
  run(tx, { characterId, name, locale, copies, wares, money }) {
    const traderId = characterId ?? newTrader(tx, name, locale);
    return tx.acrossScenes(() => {
      const shop = stockUp(tx, traderId, wares, money);
      for (const { id, npc, libraryId } of copies ? tx.all(characters) : [])
        if (npc && libraryId === traderId) stockUp(tx, id, wares, money);
      return phrase("trader-stocked", { name: shop.name });
    });
  },
});

export const TRADER_COMMANDS = [setTerms, stock] as const;

/** A trader who is brought in from the library, or kept there, has their stock with them. */
export const copyStock = on(characterAdded, (tx, { characterId, copyOf }) => {
  const original = stockOf(tx.view.everywhere, copyOf ?? "");
  if (original) addStash(tx, { ...original, id: tx.newId(), ownerId: characterId, taken: [] });
});
