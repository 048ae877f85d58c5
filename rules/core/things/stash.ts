import { z } from "zod";
import { canSee, characters, identityChanged, whereIs } from "../characters/character";
import { LIMITS } from "../limits";
import { defineCollection } from "../records/kind";
import type { Reader } from "../records/reader";
import { idSchema, localizedSchema, nameSchema, whole } from "../schemas";
import { controls, type Viewer } from "../viewer";
import { itemSchema, moneySchema } from "./item";
import { unsecret } from "./pockets";

export const termsSchema = z.object({
  /** The share of a thing's price that the trader pays for it, in per cent. */
  rate: whole(0, 100),
  /** Every deal waits for the GM. */
  approval: z.boolean(),
  /** The one price of all unidentified artefacts. */
  unknownPrice: moneySchema,
  /** It outlasts the stock, and so says what the trader pays for what they have none of. */
  prices: z.array(z.object({ name: nameSchema, price: moneySchema })).max(LIMITS.stashItems),
});
export type Terms = z.infer<typeof termsSchema>;

export const stashSchema = z.object({
  id: idSchema,
  sort: z.enum(["party", "ground", "cache", "loot", "stock"]),
  /** A cache's own, or that of the owner. */
  name: z.string().max(LIMITS.name),
  /** Null for the party's, a trader's, and one that was left in a scene that has ended. */
  sceneId: idSchema.nullable(),
  /** The ended scene on whose ground it lay. Only the GMs are told. */
  leftIn: idSchema.optional(),
  /** The trader, or the one who fell. */
  ownerId: idSchema.nullable(),
  open: z.boolean(),
  items: z.array(itemSchema).max(LIMITS.stashItems),
  money: moneySchema,
  /** The latest things to go, and who has them. Null is someone who was not seen. */
  taken: z.array(z.object({ id: idSchema, name: localizedSchema, by: z.string().nullable() })),
  /** The characters who are done with this loot. */
  passed: z.array(idSchema),
  terms: termsSchema.nullable(),
  added: z.number(),
});
export type Stash = z.infer<typeof stashSchema>;

export function sceneOfStash({ sort, ownerId, sceneId }: Stash, reader: Reader): string | null {
  return sort === "stock" ? whereIs(reader, ownerId ?? "") : sceneId;
}

export function seesStash(reader: Reader, viewer: Viewer, stash: Stash): boolean {
  if (viewer.role === "gm") return true;
  if (stash.sort !== "stock") return stash.open;
  const trader = reader.find(characters, stash.ownerId ?? "");
  return stash.open && trader?.status === "active" && canSee(viewer, trader);
}

/** Things that are in nobody's pockets. */
export const stashes = defineCollection({
  kind: "stash",
  schema: stashSchema,
  sceneOf: sceneOfStash,
  view(stash: Stash, { viewer, reader }): Stash | null {
    if (!seesStash(reader, viewer, stash)) return null;
    const { id, sort, open, money, taken, terms, added } = stash;
    const gm = viewer.role === "gm";
    const trader = sort === "stock" ? reader.find(characters, stash.ownerId ?? "") : undefined;
    const isOwn = (characterId: string): boolean =>
      controls(viewer, reader.everywhere.find(characters, characterId) ?? { seatId: null });
    return {
      ...{ id, sort, open, money, taken, terms, added },
      name: trader?.name ?? stash.name,
      sceneId: sceneOfStash(stash, reader),
      ...(gm && stash.leftIn !== undefined && { leftIn: stash.leftIn }),
      ownerId: gm || trader ? stash.ownerId : null,
      items: gm ? stash.items : stash.items.map(unsecret),
      passed: stash.passed.filter(isOwn),
    };
  },
  watches: identityChanged,
});
export type Stashes = typeof stashes;
