import { z } from "zod";
import { characters, ownerChanged } from "../characters/character";
import { LIMITS } from "../limits";
import { type Phrase, phrase } from "../phrase";
import { defineCollection } from "../records/kind";
import { refuse } from "../refusal";
import { idSchema, phraseSchema } from "../schemas";
import type { Transaction } from "../transaction";
import { controls } from "../viewer";
import { changeContents, type Holder, seenTitle } from "./holder";
import { MONEY, moneyOf, PARTY } from "./lookup";
import { refuseIfTaken } from "./stowing";

const lineSchema = z.object({
  at: z.number(),
  change: z.number(),
  balance: z.number(),
  why: phraseSchema,
});

/** The latest changes to a character's money, or the party's. Oldest first. */
export const moneyHistories = defineCollection({
  kind: "money-history",
  schema: z.object({ id: idSchema, lines: z.array(lineSchema) }),
  view({ id, lines }, { viewer, reader }) {
    const owner = reader.find(characters, id);
    return id === PARTY || (owner && controls(viewer, owner)) ? { id, lines } : null;
  },
  watches: ownerChanged,
});
export type MoneyHistories = typeof moneyHistories;

/** It never says how much there is: that is the holder's secret. */
export function requireMoney(tx: Transaction, holder: Holder, amount: number): void {
  if (moneyOf(tx.view, holder.id) >= amount) return;
  refuseIfTaken(holder, MONEY);
  refuse("not-enough-money", { name: holder.title }, "conflict");
}

export function changeMoney(tx: Transaction, holder: Holder, change: number, why: Phrase): void {
  if (change === 0) return;
  requireMoney(tx, holder, -change);
  const { id, character, title: name } = holder;
  const balance = moneyOf(tx.view, id) + change;
  if (balance > LIMITS.money) refuse("too-much-money", { name, max: LIMITS.money }, "conflict");
  changeContents(tx, holder, (contents) => void (contents.money = balance));
  if (!character && id !== PARTY) return;
  const lines = [
    ...(tx.find(moneyHistories, id)?.lines ?? []),
    { at: tx.now, change, balance, why },
  ];
  tx.put(moneyHistories, { id, lines: lines.slice(-LIMITS.moneyHistory) });
}

export function moveMoney(tx: Transaction, from: Holder, to: Holder, amount: number): void {
  changeMoney(tx, from, -amount, phrase("money-to", { name: seenTitle(to, from) }));
  changeMoney(tx, to, amount, phrase("money-from", { name: seenTitle(from, to) }));
}
