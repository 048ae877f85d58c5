import { z } from "zod";
import { ownCharacter } from "../characters/access";
import { characters, ownerChanged } from "../characters/character";
import { defineCommand } from "../command";
import { parseInput } from "../parse-input";
import { defineCollection } from "../records/kind";
import type { Reader } from "../records/reader";
import { refuse } from "../refusal";
import { idSchema } from "../schemas";
import type { Transaction } from "../transaction";
import { type Upgradable, versionOf } from "../versions";
import { controls } from "../viewer";

/** One thing that a character can decide in advance, such as how to defend. */
export interface StandingOrder<Value = unknown> extends Upgradable {
  readonly schema: z.ZodType<Value>;
}

export function defineStandingOrder<Value>(
  kind: string,
  schema: z.ZodType<Value>,
  upgrades?: Upgradable["upgrades"],
): StandingOrder<Value> {
  return { kind, schema, upgrades };
}

/** A character's standing orders by kind, under the character's id. */
export const standingOrders = defineCollection({
  kind: "orders",
  schema: z.object({
    id: idSchema,
    orders: z.record(z.string(), z.unknown()),
    versions: z.record(z.string(), z.int()).optional(),
  }),
  view({ id, orders }, { viewer, reader }) {
    const character = reader.find(characters, id);
    return character && controls(viewer, character) ? { id, orders } : null;
  },
  watches: ownerChanged,
});
export type StandingOrders = typeof standingOrders;

/** Undefined if the character has given no such order. */
export function standingOrderOf<Value>(
  reader: Reader,
  order: StandingOrder<Value>,
  characterId: string,
): Value | undefined {
  const given = reader.find(standingOrders, characterId)?.orders[order.kind];
  return given === undefined ? undefined : order.schema.safeParse(given).data;
}

export function withdrawStandingOrder(
  tx: Transaction,
  { kind }: StandingOrder,
  characterId: string,
): void {
  const given = tx.find(standingOrders, characterId);
  if (!given) return;
  const orders = Object.fromEntries(Object.entries(given.orders).filter(([each]) => each !== kind));
  tx.put(standingOrders, { ...given, orders });
}

export const setStandingOrder = defineCommand({
  type: "order.set",
  who: "player",
  input: { characterId: idSchema, order: idSchema, value: z.unknown() },
  run(tx, { characterId, order, value }) {
    ownCharacter(tx, characters, characterId);
    const kind =
      tx.ruleset.standingOrders.get(order) ?? refuse("no-such-order", { order }, "missing");
    const given = tx.find(standingOrders, characterId);
    const versions = { ...given?.versions, [order]: versionOf(kind) };
    const orders = { ...given?.orders, [order]: parseInput(kind.schema, value) };
    tx.put(standingOrders, { id: characterId, orders, versions });
  },
});
