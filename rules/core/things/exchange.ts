import { z } from "zod";
import { actingCharacter } from "../characters/access";
import { isAble } from "../characters/player";
import { defineAction } from "../command";
import { GMS_ONLY } from "../entries/kind";
import { announce } from "../entries/notice";
import { characters } from "../characters/character";
import { type Params, type Phrase, phrase } from "../phrase";
import { refuse } from "../refusal";
import { idSchema, whole } from "../schemas";
import type { Transaction } from "../transaction";
import {
  armouryOf,
  changeStash,
  type Holder,
  isInTheOpen,
  knownHolder,
  seenTitle,
  SOMEONE,
  witnessesOf,
} from "./holder";
import { lotsSchema, moneySchema } from "./item";
import { MONEY, moneyOf } from "./lookup";
import type { Effort, Thing } from "./outfit";
import { beforePlay, isGms } from "./prepared";
import { moveMoney } from "./purse";
import { chosen, moveThings, refuseIfTaken, uncover, withinSight } from "./stowing";
import { goodsText, moneyText, titleOf } from "./text";

const MOST_REMEMBERED = 50;
const MOST_ACTIONS = 10;

/** In a fight: the actions declared for the round, and the turn that the command was meant for. */
export const effortShape = {
  actions: whole(1, MOST_ACTIONS).optional(),
  moment: idSchema.optional(),
};

type Doer = Partial<Effort>;

/** A character pays for the deed. The GM, with no character or a fallen one, just rules it. */
export function handling(tx: Transaction, { characterId, ...rest }: Doer, deed: () => void): void {
  if (characterId === undefined || (tx.byGm && !isAble(tx, characterId))) deed();
  else armouryOf(tx).handle(tx, { characterId, ...rest }, deed);
}

/** So that whoever reaches for the same thing a moment later can be told who has it. */
export function noteTaken(
  tx: Transaction,
  [from, ...takers]: [Holder, ...Holder[]],
  things: readonly Thing[],
  money = 0,
): void {
  if (!from.stash) return;
  const names = takers.flatMap((taker) => {
    const seen = seenTitle(taker, from);
    return taker.character && seen !== SOMEONE ? seen.en : [];
  });
  // A shop does not tell on its customers.
  const by = names.length > 0 && isInTheOpen(from) ? names.join(", ") : null;
  const gone = [
    ...things.flatMap((thing) => (thing.relic?.hidden ? [] : { ...thing, name: titleOf(thing) })),
    ...(money > 0 ? [{ id: MONEY, name: moneyText(tx.view, money) }] : []),
  ].map(({ id, name }) => ({ id, name, by }));
  changeStash(tx, from.stash, (stash) => {
    stash.taken = [...stash.taken, ...gone].slice(-MOST_REMEMBERED);
  });
}

function passing(from: Holder, to: Holder, things: Params[string]): Phrase {
  const seen = witnessesOf([from, to]);
  const hidesNothing = Array.isArray(seen) && seen.length === 0;
  const titleIn = (holder: Holder): Params[string] =>
    hidesNothing ? holder.title : seenTitle(holder);
  const params = { from: titleIn(from), to: titleIn(to), things };
  if (to.stash?.sort === "ground" && from.character) return phrase("things-dropped", params);
  if (from.character && to.character) return phrase("things-given", params);
  if (to.character) return phrase("things-taken", params);
  return from.character ? phrase("things-put", params) : phrase("things-moved", params);
}

const moveShape = {
  /** Who does it, and either gives or takes. The GM needs nobody. */
  characterId: idSchema.optional(),
  /** Each is a character, a stash, "party" or "ground", and by default the character. */
  fromId: idSchema.optional(),
  toId: idSchema.optional(),
  things: lotsSchema.default([]),
  money: moneySchema.default(0),
  /** Whatever is there by the time that the command arrives. */
  all: z.boolean().default(false),
  ...effortShape,
};

/** A player gives what is their own, and takes only from a stash. */
export function sidesOf(
  tx: Transaction,
  {
    characterId,
    fromId = characterId,
    toId = characterId,
  }: Doer & { fromId?: string; toId?: string },
): [Holder, Holder] {
  if (characterId === undefined && !tx.byGm) refuse("empty", { field: "characterId" });
  if (characterId !== undefined) actingCharacter(tx, characters, characterId);
  const from = knownHolder(tx, fromId ?? refuse("empty", { field: "fromId" }));
  const to = knownHolder(tx, toId ?? refuse("empty", { field: "toId" }));
  const own = from.id === characterId || (to.id === characterId && !from.character);
  if (!tx.byGm && !own) refuse("not-your-pockets", {}, "forbidden");
  return [from, to];
}

function exchange(tx: Transaction, order: z.infer<z.ZodObject<typeof moveShape>>): Phrase {
  const [from, to] = sidesOf(tx, order);
  if (from.id === to.id) refuse("same-holder");
  if (!tx.byGm && tx.ruleset.isDead?.(tx, to.id)) refuse("dead-take-nothing", { name: to.title });
  const named = order.all ? withinSight(tx, from) : chosen(tx, from, order.things);
  const money = order.all ? moneyOf(tx.view, from.id) : order.money;
  if (named.length === 0 && money === 0) {
    if (order.all) refuseIfTaken(from);
    refuse("nothing-to-move");
  }
  const { characterId, actions, moment } = order;
  const other = from.id === characterId ? to : from;
  const otherId = other.character?.id ?? tx.find(characters, other.stash?.ownerId ?? "")?.id;
  handling(tx, { characterId, otherId, actions, moment }, () => {
    // Handing out what the GM has put on the ground is preparation too.
    const prepares = tx.byGm && isGms(to) && (isGms(from) || from.stash?.sort === "ground");
    if (!prepares) beforePlay(tx, from, to);
    const things = from.character?.npc && !isGms(to) ? uncover(tx, named) : named;
    moveThings(tx, from, to, things);
    moveMoney(tx, from, to, money);
    noteTaken(tx, [from, to], things, money);
    announce(tx, passing(from, to, goodsText(tx.view, things, money)), {
      tone: characterId === undefined ? "ruling" : "plain",
      audience: things.some(({ relic }) => relic?.hidden) ? GMS_ONLY : witnessesOf([from, to]),
    });
  });
  return phrase("exchange", { from: from.title, to: to.title });
}

export const moveItems = defineAction({
  type: "item.move",
  who: "player",
  input: moveShape,
  run: exchange,
});

export const giveMoney = defineAction({
  type: "money.give",
  who: "player",
  input: { characterId: idSchema, toId: idSchema, amount: moneySchema.min(1), ...effortShape },
  run: (tx, { amount, ...order }) =>
    exchange(tx, { ...order, money: amount, things: [], all: false }),
});
