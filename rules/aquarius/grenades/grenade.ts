import { z } from "zod";
import { actorSchema, seenActor } from "@/rules/core/characters/actor";
import { defineEntry } from "@/rules/core/entries/kind";
import { defineCollection } from "@/rules/core/records/kind";
import { inSceneShape, namedScene } from "@/rules/core/scenes/scene";
import { idSchema, localizedSchema, whole } from "@/rules/core/schemas";
import { veilSchema } from "../checks/card-schema";
import { seesThrough } from "../checks/veil";
import { GROUNDS } from "../positions/place";
import { FUSES } from "./throw-plan";

export const positionSchema = z.strictObject({ mapId: idSchema, x: z.number(), y: z.number() });
export const placeSchema = z.object({ on: z.enum(GROUNDS), x: z.number(), y: z.number() });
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
  /** Set if its flight would show where someone hides. */
  veil: veilSchema.optional(),
});

export const grenadeSchema = thrownSchema.extend({
  id: idSchema,
  ...inSceneShape,
  scatter: scatterSchema.nullable(),
  landing: positionSchema.nullable(),
  /** Where it lies on the road or the plane, which counts if `landing` cannot. */
  place: placeSchema.optional(),
  /** It has yet to explode. A spent one stays until the round ends, for the map to show. */
  live: z.boolean(),
  /** The commit that threw it: those thrown first explode first. */
  thrown: z.number(),
});
export type Grenade = z.infer<typeof grenadeSchema>;

export const grenades = defineCollection({
  kind: "grenade",
  schema: grenadeSchema,
  sceneOf: namedScene,
  view(
    { id, charge, metres, aim, scatter, landing, place = null, live, thrower, veil },
    { viewer },
  ) {
    const open = veil ? seesThrough(viewer, veil) : seenActor(thrower, viewer) !== null;
    const flight = open ? { metres, aim, scatter } : { metres: null, aim: null, scatter: null };
    // Off a map its place is measured from the sides, and so tells the length of the throw.
    return { id, charge, landing, place: open ? place : null, live, ...flight };
  },
});
export type Grenades = typeof grenades;

/** The diagram of a miss. */
export const scatters = defineEntry({
  kind: "scatter",
  schema: scatterSchema.extend({ metres: z.number(), radius: z.number() }),
  view: ({ off, direction, metres, radius }) => ({ off, direction, metres, radius }),
});
export type Scatters = typeof scatters;
