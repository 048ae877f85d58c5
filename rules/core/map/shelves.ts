import { z } from "zod";
import type { Reader } from "../records/reader";
import { idSchema, nameSchema, whole } from "../schemas";
import { WIDEST_MAP } from "./geometry";
import { type Barrier, BARRIER_KINDS, MOST_DOORS, MOST_WALLS } from "./walls/barrier";

// The views of these kinds read each other's records, so what reading needs stands apart from them.

export const sideSchema = whole(1, WIDEST_MAP);
const coordinateSchema = z.number().min(0).max(WIDEST_MAP);
export const pointShape = { x: coordinateSchema, y: coordinateSchema };
export const pointSchema = z.strictObject(pointShape);
export const metresSchema = z.number().min(0.1).max(1_000_000);

export const lineSchema = z.tuple([z.number(), z.number(), z.number(), z.number()]);
const barrierSchema = z.object({
  kind: z.enum(BARRIER_KINDS),
  line: lineSchema,
  cover: idSchema.optional(),
}) satisfies z.ZodType<Barrier>;

const doorStateSchema = z.object({
  open: z.boolean(),
  /** These two are the GMs' to know. */
  locked: z.boolean().optional(),
  secret: z.boolean().optional(),
});

const doorSchema = barrierSchema.omit({ kind: true }).extend({
  id: idSchema,
  ...doorStateSchema.shape,
  /** How it stood before play changed it, and stands again when the prep is used again. */
  prepared: doorStateSchema.optional(),
});
export type Door = z.infer<typeof doorSchema>;

const mapSchema = z.object({
  id: idSchema,
  name: nameSchema,
  imageId: idSchema.nullable(),
  /** In the map's own units, as are all its points: a new scale moves nothing. */
  width: sideSchema,
  height: sideSchema,
  /** Metres in a unit. Null until the GM sets it, and the map then gives no distances. */
  scale: z.number().positive().nullable(),
  /** The side of a drawn square, in units; null draws none. */
  grid: z.number().positive().nullable(),
  /** Set if the squares were asked for in metres, and so did not come with the ground. */
  gridMetres: metresSchema.optional(),
  fog: z.boolean().default(false),
  /** The fog lifts wherever the party can see. */
  sight: z.boolean().default(false),
  doors: z.array(doorSchema).max(MOST_DOORS).default([]),
  added: z.number(),
});

export interface GameMap extends z.infer<typeof mapSchema> {
  /** In a view: it has a picture, which this viewer gets only in masked tiles. */
  tiled?: boolean;
}

export const mapShelf = { kind: "map", shape: "collection", schema: mapSchema } as const;

/** Which map is on a scene's table. */
const shownSchema = z.object({ mapId: idSchema.nullable() });
const noMap: z.infer<typeof shownSchema> = { mapId: null };
export const shownShelf = {
  kind: "shown-map",
  shape: "singleton",
  perScene: true,
  schema: shownSchema,
  initial: noMap,
} as const;

/** All of a map's barriers but its doors, under the map's id. */
export const wallShelf = {
  kind: "walls",
  shape: "collection",
  schema: z.object({ id: idSchema, walls: z.array(barrierSchema).max(MOST_WALLS) }),
} as const;

export const tokenSchema = z.object({
  id: z.string(),
  mapId: idSchema,
  characterId: idSchema,
  ...pointShape,
  /** The character may be known, but not where they are. */
  hidden: z.boolean(),
  /** The same, because the party cannot see that place. */
  fogged: z.literal(true).optional(),
  /** If a player last walked it round corners, in everyone's view: its start, then each turn. */
  trail: z.array(pointSchema).optional(),
});
export type Token = z.infer<typeof tokenSchema>;

const NO_WALLS: readonly Barrier[] = [];

export function storedWalls(reader: Reader, mapId: string): readonly Barrier[] {
  return reader.find(wallShelf, mapId)?.walls ?? NO_WALLS;
}

/** The map on the table of the reader's scene, secrets and all. */
export function storedMap(reader: Reader): GameMap | undefined {
  return reader.find(mapShelf, reader.one(shownShelf).mapId ?? "");
}
