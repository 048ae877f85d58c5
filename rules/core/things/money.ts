import { actingCharacter, knownCharacter } from "../characters/access";
import { privateTo } from "../characters/actor";
import { castOf } from "../characters/cast";
import { characters } from "../characters/character";
import { defineAction } from "../command";
import { announce } from "../entries/notice";
import { phrase } from "../phrase";
import { refuse } from "../refusal";
import { idSchema, lineSchema } from "../schemas";
import type { Transaction } from "../transaction";
import { effortShape, handling, noteTaken, sidesOf } from "./exchange";
import { type Holder, isInTheOpen, person, witnessesOf } from "./holder";
import { moneySchema } from "./item";
import { MONEY, moneyOf } from "./lookup";
import { beforePlay } from "./prepared";
import { changeMoney, moveMoney, requireMoney } from "./purse";
import { refuseIfTaken } from "./stowing";
import { moneyText } from "./text";

export function ruleMoney(tx: Transaction, holder: Holder, amount: number): void {
  changeMoney(tx, holder, amount - moneyOf(tx.view, holder.id), phrase("money-ruled"));
}

const set = defineAction({
  type: "money.set",
  who: "gm",
  input: { characterId: idSchema, amount: moneySchema },
  run(tx, { characterId, amount }) {
    const character = knownCharacter(tx, characters, characterId);
    const line = phrase("money-set", { name: character.name, money: moneyText(tx.view, amount) });
    if (amount === moneyOf(tx.view, characterId)) return line;
    ruleMoney(tx, person(character), amount);
    if (character.status === "active")
      announce(tx, line, { tone: "ruling", audience: privateTo(character) });
    return line;
  },
});

/** For what has no sheet to be paid into: a taxi, a bribe, a night's lodging. */
const spend = defineAction({
  type: "money.spend",
  who: "player",
  input: { characterId: idSchema, amount: moneySchema.min(1), note: lineSchema.trim().default("") },
  run(tx, { characterId, amount, note }) {
    const character = actingCharacter(tx, characters, characterId);
    const params = { name: character.name, money: moneyText(tx.view, amount), note };
    const why = note ? phrase("spent-on", { note }) : phrase("spent");
    beforePlay(tx, person(character));
    changeMoney(tx, person(character), -amount, why);
    const line = note ? phrase("money-spent-on", params) : phrase("money-spent", params);
    announce(tx, line, { audience: privateTo(character) });
    return line;
  },
});

/** A spare character whom nobody plays gets no share. */
function sharers(tx: Transaction, characterId: string | undefined): Holder[] {
  const party = castOf(tx.view)
    .filter(({ id, npc, hidden }) => id === characterId || (!npc && !hidden))
    .filter(({ id }) => !tx.ruleset.isDead?.(tx, id));
  const anyPlayed = party.some(({ seatId }) => seatId !== null);
  return party
    .filter(({ id, seatId }) => id === characterId || seatId !== null || !anyPlayed)
    .map(({ id }) => person(tx.get(characters, id)));
}

/** Evenly among the party's living members in the scene. What is over goes to whoever shares it out. */
const split = defineAction({
  type: "money.split",
  who: "player",
  input: {
    characterId: idSchema.optional(),
    fromId: idSchema.optional(),
    amount: moneySchema.min(1).optional(),
    ...effortShape,
  },
  run(tx, { characterId, fromId, amount, actions, moment }) {
    const [from, doer] = sidesOf(tx, { characterId, fromId, toId: characterId ?? fromId });
    const total = amount ?? moneyOf(tx.view, from.id);
    if (total === 0) refuseIfTaken(from, MONEY);
    requireMoney(tx, from, total);
    const party = sharers(tx, characterId);
    const share = Math.floor(total / party.length);
    if (party.every(({ id }) => id === from.id) || share === 0) refuse("nothing-to-split");
    const money = moneyText(tx.view, total);
    handling(tx, { characterId, actions, moment }, () => {
      beforePlay(tx, from, ...party);
      const over = total - share * party.length;
      for (const each of party.filter(({ id }) => id !== from.id))
        moveMoney(tx, from, each, share + (each.id === doer.id ? over : 0));
      noteTaken(tx, [from, ...party], [], total);
      const seen = party.filter(({ character }) => !character?.hidden);
      const names = seen.map(({ title }) => title.en).join(", ");
      announce(tx, phrase("money-split", { money, names, share: moneyText(tx.view, share) }), {
        audience: isInTheOpen(from) ? "all" : witnessesOf([from, ...party]),
      });
    });
    return phrase("splitting", { money });
  },
});

export const MONEY_COMMANDS = [set, spend, split] as const;
