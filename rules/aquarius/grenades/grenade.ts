import { z } from "zod";
import { actorSchema } from "@/rules/core/characters/actor";
import { defineEntry } from "@/rules/core/entries/kind";
import { defineCollection } from "@/rules/core/records/kind";
import { idSchema, localizedSchema, whole } from "@/rules/core/schemas";
import { FUSES } from "./throw-plan";

export const positionSchema = z.strictObject({ mapId: idSchema, x: z.number(), y: z.number() });
const scatterSchema = z.object({ off: z.number(), direction: whole(1, 6) });

/** A grenade in the air. It carries its own figures, which a later edit of the table leaves alone. */
export const thrownSchema = z.object({
  thrower: actorSchema,
  targetId: idSchema.nullable(),
  charge: z.object({
    name: localizedSchema,
    radii: z.array(z.number()),
    damage: z.array(z.number()),
  }),
  fuse: z.enum(FUSES),
  metres: z.number(),
  /** Where on the map it is aimed, if it was thrown on one. */
  aim: positionSchema.nullable(),
});

export const grenadeSchema = thrownSchema.extend({
  id: idSchema,
  scatter: scatterSchema.nullable(),
  landing: positionSchema.nullable(),
  /** It has yet to explode. A spent one stays until the round ends, for the map to show. */
  live: z.boolean(),
  /** The commit that threw it: those thrown first explode first. */
  thrown: z.number(),
});
export type Grenade = z.infer<typeof grenadeSchema>;

export const grenades = defineCollection({
  kind: "grenade",
  schema: grenadeSchema,
  view: ({ id, charge, metres, aim, scatter, landing, live }) => ({
    id,
    charge,
    metres,
    aim,
    scatter,
    landing,
    live,
  }),
});
export type Grenades = typeof grenades;

/** The diagram of a miss. */
export const scatters = defineEntry({
  kind: "scatter",
  schema: scatterSchema.extend({ metres: z.number(), radius: z.number() }),
  view: ({ off, direction, metres, radius }) => ({ off, direction, metres, radius }),
});
export type Scatters = typeof scatters;
