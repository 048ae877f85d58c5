import { z } from "zod";
import { canSee, characters, identityChanged } from "@/rules/core/characters/character";
import { defineSingleton, type ViewContext } from "@/rules/core/records/kind";
import { idSchema, whole } from "@/rules/core/schemas";
import type { Transaction } from "@/rules/core/transaction";
import { getRow } from "@/rules/core/rule-tables/lookup";
import { controls } from "@/rules/core/viewer";
import type { CoverTable } from "../arms/target-tables";
import { FARTHEST, lineKey, OPEN, PLAIN_SPOT, type Spot } from "./spot";

export const metresSchema = z.number().min(0).max(FARTHEST);

export const spotSchema = z.object({
  metres: metresSchema.nullable(),
  cover: idSchema.nullable(),
  prone: z.boolean(),
  unseen: z.boolean(),
  modifier: whole(-20, 20),
}) satisfies z.ZodType<Spot>;

/** What moves and attackers' corrections have settled between two fighters. */
const lineSchema = z.object({
  from: idSchema,
  to: idSchema,
  metres: metresSchema.nullable(),
  cover: idSchema.nullable(),
});
type Line = z.infer<typeof lineSchema>;

const fieldSchema = z.object({
  metres: metresSchema,
  cover: idSchema,
  spots: z.record(z.string(), spotSchema),
  lines: z.record(z.string(), lineSchema),
});
export type Field = z.infer<typeof fieldSchema>;

function fieldView({ metres, cover, spots, lines }: Field, { viewer, reader }: ViewContext): Field {
  const known = (id: string): boolean => {
    const character = reader.find(characters, id);
    return character !== undefined && canSee(viewer, character);
  };
  const seenSpots = Object.entries(spots).flatMap(([id, spot]): [string, Spot][] => {
    if (!known(id)) return [];
    const own = controls(viewer, reader.get(characters, id));
    return [[id, own ? spot : { ...spot, unseen: false, modifier: 0 }]];
  });
  const seenLines = Object.entries(lines).filter(([, { from, to }]) => known(from) && known(to));
  return {
    metres,
    cover,
    spots: Object.fromEntries(seenSpots),
    lines: Object.fromEntries(seenLines),
  };
}

/** Distance and cover without a map. */
export const field = defineSingleton({
  kind: "field",
  schema: fieldSchema,
  initial: { metres: 10, cover: OPEN, spots: {}, lines: {} },
  view: fieldView,
  watches: identityChanged,
});
export type FieldRecord = typeof field;

export const groundShape = { metres: metresSchema.optional(), cover: idSchema.optional() };
type Ground = z.infer<z.ZodObject<typeof groundShape>>;

export function requireCover(tx: Transaction, cover: string | null | undefined): void {
  if (cover) getRow<CoverTable>(tx.view, "cover", cover);
}

/** The scene's distance and cover. The GM's word replaces whatever the fighters had settled. */
export function setGround(tx: Transaction, { metres, cover }: Ground): void {
  requireCover(tx, cover);
  tx.change(field, (state) => {
    state.metres = metres ?? state.metres;
    state.cover = cover ?? state.cover;
    for (const line of Object.values(state.lines)) {
      if (metres !== undefined) line.metres = null;
      if (cover !== undefined) line.cover = null;
    }
  });
}

export function setSpot(tx: Transaction, id: string, change: Partial<Spot>): void {
  requireCover(tx, change.cover);
  tx.change(field, ({ spots, lines }) => {
    spots[id] = { ...(spots[id] ?? PLAIN_SPOT), ...change };
    for (const line of Object.values(lines)) {
      if (change.metres !== undefined && (line.from === id || line.to === id)) line.metres = null;
      if (change.cover !== undefined && line.to === id) line.cover = null;
    }
  });
}

/** A distance holds both ways; cover is that of `to` against `from`. */
export function setLine(
  tx: Transaction,
  from: string,
  to: string,
  { metres, cover }: Ground,
): void {
  tx.change(field, ({ lines }) => {
    const between = (a: string, b: string): Line =>
      (lines[lineKey(a, b)] ??= { from: a, to: b, metres: null, cover: null });
    if (metres !== undefined) between(from, to).metres = between(to, from).metres = metres;
    if (cover !== undefined) between(from, to).cover = cover;
  });
}

export function forgetFighter(tx: Transaction, id: string): void {
  tx.change(field, (state) => {
    Reflect.deleteProperty(state.spots, id);
    const kept = Object.entries(state.lines).filter(([, { from, to }]) => from !== id && to !== id);
    state.lines = Object.fromEntries(kept);
  });
}
