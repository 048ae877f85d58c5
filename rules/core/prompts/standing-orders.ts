import { z } from "zod";
import { ownCharacter } from "../characters/access";
import { characters, ownerChanged } from "../characters/character";
import { defineCommand } from "../command";
import { parseInput } from "../parse-input";
import { defineCollection } from "../records/kind";
import type { Reader } from "../records/reader";
import { refuse } from "../refusal";
import { idSchema } from "../schemas";
import { controls } from "../viewer";

/** One thing that a character can decide in advance, such as how to defend. */
export interface StandingOrder<Value = unknown> {
  readonly kind: string;
  readonly schema: z.ZodType<Value>;
}

export function defineStandingOrder<Value>(
  kind: string,
  schema: z.ZodType<Value>,
): StandingOrder<Value> {
  return { kind, schema };
}

/** A character's standing orders by kind, under the character's id. */
export const standingOrders = defineCollection({
  kind: "orders",
  schema: z.object({ id: idSchema, orders: z.record(z.string(), z.unknown()) }),
  view({ id, orders }, { viewer, reader }) {
    const character = reader.find(characters, id);
    return character && controls(viewer, character) ? { id, orders } : null;
  },
  watches: ownerChanged,
  survivesUndo: true,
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

export const setStandingOrder = defineCommand({
  type: "order.set",
  who: "player",
  input: { characterId: idSchema, order: idSchema, value: z.unknown() },
  run(tx, { characterId, order, value }) {
    ownCharacter(tx, characters, characterId);
    const kind =
      tx.ruleset.standingOrders.get(order) ?? refuse("no-such-order", { order }, "missing");
    const given = tx.find(standingOrders, characterId)?.orders;
    const orders = { ...given, [order]: parseInput(kind.schema, value) };
    tx.put(standingOrders, { id: characterId, orders });
  },
});
