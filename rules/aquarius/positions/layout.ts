import { z } from "zod";
import { idSchema, whole } from "@/rules/core/schemas";
import { FARTHEST, lineKey, type Spot } from "./spot";

export const metresSchema = z.number().min(0).max(FARTHEST);

export const spotSchema = z.object({
  metres: metresSchema.nullable(),
  cover: idSchema.nullable(),
  prone: z.boolean(),
  unseen: z.boolean(),
  modifier: whole(-20, 20),
}) satisfies z.ZodType<Spot>;

/** Where on the plane someone has got to, and whom they last closed on or drew away from. */
const standSchema = z.object({ x: z.number(), y: z.number(), otherId: idSchema.nullable() });

/** What `from` said of their distance from `to`, which holds both ways, and of the cover of `to`. */
const lineSchema = z.object({
  from: idSchema,
  to: idSchema,
  metres: metresSchema.nullable(),
  cover: idSchema.nullable(),
});
export type Line = z.infer<typeof lineSchema>;

/** `mapId` is the map whose distance it corrects; null is the plane. */
const correctionSchema = lineSchema.extend({ mapId: idSchema.nullable() });
export type Correction = z.infer<typeof correctionSchema>;

export const layoutSchema = z.object({
  /** Between the two sides, as they start. */
  metres: metresSchema,
  cover: idSchema,
  spots: z.record(z.string(), spotSchema),
  stands: z.record(z.string(), standSchema),
  corrections: z.record(z.string(), correctionSchema),
});
export type Layout = z.infer<typeof layoutSchema>;

const pairwiseSchema = layoutSchema
  .pick({ metres: true, cover: true, spots: true })
  .extend({ lines: z.record(z.string(), lineSchema) });

/**
 * Version 1 had no plane: it kept a distance for each pair, and of two who had their own took the
 * farther. Both become corrections, so each holds until one of the two moves.
 */
export function ontoPlane(older: unknown): unknown {
  const parsed = pairwiseSchema.safeParse(older);
  if (!parsed.success) return older;
  const { lines, ...kept } = parsed.data;
  const own = Object.entries(kept.spots).flatMap(([id, { metres }]) =>
    metres === null ? [] : { id, metres },
  );
  for (const from of own) {
    for (const to of own.filter(({ id }) => id !== from.id)) {
      const key = lineKey(from.id, to.id);
      const line = (lines[key] ??= { from: from.id, to: to.id, metres: null, cover: null });
      line.metres ??= Math.max(from.metres, to.metres);
    }
  }
  const corrections = Object.entries(lines).map(([key, line]) => [key, { ...line, mapId: null }]);
  return { ...kept, stands: {}, corrections: Object.fromEntries(corrections) };
}
