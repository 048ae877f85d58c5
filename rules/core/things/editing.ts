import { z } from "zod";
import { ownCharacter } from "../characters/access";
import { characters } from "../characters/character";
import { defineAction } from "../command";
import { announce } from "../entries/notice";
import type { Localized } from "../localized";
import { type Params, type Phrase, phrase } from "../phrase";
import { uploadPrefix } from "../prep/portraits";
import { refuse } from "../refusal";
import { idSchema, lineSchema, nameSchema } from "../schemas";
import type { Transaction } from "../transaction";
import { effortShape, handling } from "./exchange";
import {
  armouryOf,
  changeContents,
  heldBy,
  type Holder,
  knownStash,
  person,
  place,
  witnessesOf,
} from "./holder";
import { countSchema, gramsSchema, type Item, moneySchema } from "./item";
import type { Thing } from "./outfit";
import { labelOf, newItem } from "./pockets";
import { gearByName, wareKey } from "./prices";
import { chosen, deposit, equip, pack, setLabel, withdraw } from "./stowing";
import { goodsText, titleOf } from "./text";
import { listPrices } from "./trader";

const ownerShape = { characterId: idSchema.optional(), stashId: idSchema.optional() };

const labelShape = {
  price: moneySchema.nullable().optional(),
  imageId: idSchema.nullable().optional(),
  note: lineSchema.optional(),
  secret: lineSchema.optional(),
};

/** One's own sheet, in play or not; or, for a GM, any stash. */
function ownHolder(tx: Transaction, named: { characterId?: string; stashId?: string }): Holder {
  const { characterId, stashId } = named;
  if (characterId !== undefined) return person(ownCharacter(tx, characters, characterId));
  if (!tx.byGm) refuse("gm-only", {}, "forbidden");
  return place(knownStash(tx, stashId ?? refuse("empty", { field: "characterId" })));
}

function oneOf(tx: Transaction, holder: Holder, id: string, count?: number): Thing {
  return chosen(tx, holder, [{ thingId: id, count }])[0] ?? refuse("no-such-thing", {}, "missing");
}

function given<Fields extends object>(fields: Fields): Partial<Fields> {
  const copy = { ...fields };
  for (const key in copy) if (copy[key] === undefined) delete copy[key];
  return copy;
}

/** Logs a change of what is in someone's pockets, for those who may see into them. */
function noted(tx: Transaction, holder: Holder, change: Phrase): Phrase {
  if (holder.character?.status === "active")
    announce(tx, change, { tone: tx.byGm ? "ruling" : "plain", audience: witnessesOf([holder]) });
  return change;
}

/** Words that are the same in both languages go into the log as plain text. */
function about(tx: Transaction, { title }: Holder, item: Item): Params {
  const terse = (text: Localized): Params[string] => (text.en === text.ru ? text.en : text);
  return { name: terse(title), thing: terse(goodsText(tx.view, [item])) };
}

function fromTables(tx: Transaction, { sort, row }: { sort: string; row: string }): Item {
  const catalogue = armouryOf(tx).catalogue(tx.view);
  const item = catalogue.find(({ gear }) => gear?.sort === sort && gear.row === row);
  return item ?? refuse("no-such-row", { id: row }, "missing");
}

function roundsNamed(tx: Transaction, name: string): Item | undefined {
  const item = gearByName(armouryOf(tx).catalogue(tx.view)).get(wareKey(name));
  return item?.gear?.sort === "rounds" ? item : undefined;
}

/** With `gear`, it is that row of the game's tables, whatever its `name`. A GM's "AK-47 ammo" is real too. */
const add = defineAction({
  type: "item.add",
  who: "player",
  input: {
    ...ownerShape,
    name: nameSchema,
    count: countSchema.default(1),
    grams: gramsSchema.default(0),
    ...labelShape,
    gear: z.strictObject({ sort: idSchema, row: idSchema }).optional(),
  },
  run(tx, { name, count, grams, price, imageId, note, secret, gear, ...owner }) {
    const holder = ownHolder(tx, owner);
    if (!tx.byGm && (gear || secret || typeof price === "number"))
      refuse("gm-only", {}, "forbidden");
    // Any other id would bring back a picture that the GM has hidden.
    if (!tx.byGm && imageId && !imageId.startsWith(uploadPrefix(tx.sender.seatId)))
      refuse("no-such-image", {}, "missing");
    const listed = gear ? fromTables(tx, gear) : tx.byGm && roundsNamed(tx, name);
    const plain = listed || newItem("new", name, { grams, declared: !tx.byGm });
    const item = { ...plain, count, ...given({ price, imageId, note, secret }) };
    if (listed) deposit(tx, holder, [item]);
    else pack(tx, holder, [item], { apart: true });
    if (item.price !== null) listPrices(tx, holder, [item]);
    return noted(tx, holder, phrase("thing-gained", about(tx, holder, item)));
  },
});

const update = defineAction({
  type: "item.update",
  who: "gm",
  input: {
    ...ownerShape,
    itemId: idSchema,
    broken: z.boolean().optional(),
    name: nameSchema.optional(),
    count: countSchema.optional(),
    grams: gramsSchema.optional(),
    ...labelShape,
  },
  run(tx, { characterId, stashId, itemId, broken, name, count, grams, ...rest }) {
    const holder = ownHolder(tx, { characterId, stashId });
    const thing = oneOf(tx, holder, itemId);
    const facts = given({ broken, name, count, grams });
    const changesFacts = Object.keys(facts).length > 0;
    if ((changesFacts && (thing.worn || thing.relic)) || (name && thing.gear))
      refuse("kept-by-the-game", { thing: titleOf(thing) });
    const { price, imageId, note, secret } = rest;
    const label = { ...labelOf(thing), ...given({ price, imageId, note, secret }) };
    setLabel(tx, holder, itemId, label);
    changeContents(tx, holder, ({ items }) => {
      for (const item of items) if (item.id === itemId) Object.assign(item, facts);
    });
    const after = oneOf(tx, holder, itemId);
    if (price !== undefined && !thing.relic) listPrices(tx, holder, [after]);
    const params = about(tx, holder, after);
    if (broken !== undefined)
      return noted(tx, holder, phrase("thing-state", { ...params, broken: String(broken) }));
    // A line about a secret note would tell that there is one.
    const change = phrase("thing-changed", params);
    return changesFacts ? noted(tx, holder, change) : change;
  },
});

/** Uses up or throws away for good. What the game keeps on the sheet is the GM's to strike off. */
const remove = defineAction({
  type: "item.remove",
  who: "player",
  input: { ...ownerShape, itemId: idSchema, count: countSchema.optional() },
  run(tx, { itemId, count, ...owner }) {
    const holder = ownHolder(tx, owner);
    const thing = oneOf(tx, holder, itemId, count);
    if (thing.relic) refuse("kept-by-the-game", { thing: titleOf(thing) });
    if (thing.worn && !tx.byGm) refuse("gm-only", {}, "forbidden");
    withdraw(tx, holder, [thing]);
    return noted(tx, holder, phrase("thing-lost", about(tx, holder, thing)));
  },
});

/** Takes gear out of the pack for use, in place of whatever was worn there. */
const ready = defineAction({
  type: "item.equip",
  who: "player",
  input: { characterId: idSchema, itemId: idSchema, ...effortShape },
  run(tx, { characterId, itemId, actions, moment }) {
    const holder = ownHolder(tx, { characterId });
    const thing = oneOf(tx, holder, itemId);
    const params = { name: holder.title, thing: titleOf(thing) };
    if (thing.worn || thing.relic) refuse("no-place-for-it", params, "conflict");
    const line = phrase("thing-readied", params);
    handling(tx, { characterId, actions, moment }, () => {
      const rivalId = armouryOf(tx).rivalOf?.(thing);
      const rivals = heldBy(tx, holder).filter(({ id, worn }) => worn && id === rivalId);
      withdraw(tx, holder, rivals);
      const count = equip(tx, holder, thing);
      if (count === 0) refuse("no-place-for-it", params, "conflict");
      withdraw(tx, holder, [{ ...thing, count }]);
      pack(tx, holder, rivals);
      noted(tx, holder, line);
    });
    return line;
  },
});

export const ITEM_COMMANDS = [add, update, remove, ready] as const;
