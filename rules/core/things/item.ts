import { z } from "zod";
import { LIMITS } from "../limits";
import { idSchema, lineSchema, localizedSchema, nameSchema, whole } from "../schemas";

export const moneySchema = whole(0, LIMITS.money);
export const countSchema = whole(1, LIMITS.count);
export const gramsSchema = whole(0, LIMITS.grams);

/** What is said of a thing, and stays with it wherever it goes. */
export const labelSchema = z.object({
  /** Of one piece. */
  price: moneySchema.nullable().default(null),
  imageId: idSchema.nullable().default(null),
  note: lineSchema.default(""),
  /** For the GMs alone. */
  secret: lineSchema.default(""),
});
export type Label = z.infer<typeof labelSchema>;

/** What makes an item a weapon, armour or the like. The game gives `sort` and `row` their meaning. */
const gearSchema = z.object({
  sort: idSchema,
  row: idSchema,
  name: localizedSchema,
  magazine: z.object({ loaded: whole(0, LIMITS.count), of: whole(0, LIMITS.count) }).nullable(),
});
export type Gear = z.infer<typeof gearSchema>;

export const itemSchema = z.object({
  id: idSchema,
  name: nameSchema,
  count: countSchema.default(1),
  /** Of one piece. */
  grams: gramsSchema,
  broken: z.boolean(),
  ...labelSchema.shape,
  /** A player wrote it in, so only the GM can say what it fetches. */
  declared: z.boolean().default(false),
  gear: gearSchema.nullable().default(null),
});
export type Item = z.infer<typeof itemSchema>;

/** The part of every game's sheet that the core keeps. */
export const pocketsSchema = z.object({
  items: z.array(itemSchema).max(LIMITS.items).default([]),
  money: moneySchema.default(0),
  /** Of the gear that the game keeps elsewhere on the sheet, by `labelKey`. */
  labels: z.record(z.string(), labelSchema).default({}),
});
export type Pockets = z.infer<typeof pocketsSchema>;

/** So many of one thing; with no count, all of it. */
export const lotsSchema = z
  .array(z.strictObject({ thingId: idSchema, count: countSchema.optional() }))
  .max(LIMITS.stashItems);
export type Lot = z.infer<typeof lotsSchema>[number];
