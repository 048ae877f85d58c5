import { z } from "zod";
import { canSee, characters, identityChanged, whereIs } from "../characters/character";
import { isObject } from "../json";
import { defineCollection, defineSingleton, type ViewContext } from "../records/kind";
import type { RecordChange } from "../records/store";
import { scenesOfViewer } from "../scenes/whereabouts";
import { idSchema, nameSchema, whole } from "../schemas";
import { controls } from "../viewer";
import { tokenId, WIDEST_MAP } from "./geometry";

export const sideSchema = whole(1, WIDEST_MAP);
const coordinateSchema = z.number().min(0).max(WIDEST_MAP);
export const pointShape = { x: coordinateSchema, y: coordinateSchema };
export const metresSchema = z.number().min(0.1).max(1_000_000);

/** Which map is on a scene's table. */
export const shownMap = defineSingleton({
  kind: "shown-map",
  perScene: true,
  schema: z.object({ mapId: idSchema.nullable() }),
  initial: { mapId: null },
  view: ({ mapId }) => ({ mapId }),
});
export type ShownMap = typeof shownMap;

function seesMap(mapId: string, { viewer, reader }: ViewContext): boolean {
  const sceneIds = reader.confined ? [reader.sceneId] : scenesOfViewer(reader, viewer);
  return viewer.role === "gm" || sceneIds.some((id) => reader.at(id).one(shownMap).mapId === mapId);
}

function shownChanged({ kind }: RecordChange): boolean {
  return kind === shownMap.kind;
}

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
  added: z.number(),
});
export type GameMap = z.infer<typeof mapSchema>;

export const maps = defineCollection({
  kind: "map",
  schema: mapSchema,
  view({ id, name, imageId, width, height, scale, grid, added }, context): GameMap | null {
    return seesMap(id, context) ? { id, name, imageId, width, height, scale, grid, added } : null;
  },
  watches: shownChanged,
});
export type Maps = typeof maps;

const tokenSchema = z.object({
  id: z.string(),
  mapId: idSchema,
  characterId: idSchema,
  ...pointShape,
  /** The character may be known, but not where they are. */
  hidden: z.boolean(),
});
export type Token = z.infer<typeof tokenSchema>;

/** A token outlasts its character, unseen, so that undoing the removal brings both back. */
export const tokens = defineCollection({
  kind: "token",
  schema: tokenSchema,
  sceneOf: ({ characterId }, reader) => whereIs(reader, characterId),
  view({ id, mapId, characterId, x, y, hidden }, context): Token | null {
    const { viewer, reader } = context;
    const token = { id, mapId, characterId, x, y, hidden };
    if (viewer.role === "gm") return token;
    const character = reader.find(characters, characterId);
    if (!character || !seesMap(mapId, context) || !canSee(viewer, character)) return null;
    return hidden && !controls(viewer, character) ? null : token;
  },
  watches(change, reader) {
    if (identityChanged(change)) return reader.all(maps).map(({ id }) => tokenId(id, change.id));
    return shownChanged(change);
  },
});
export type Tokens = typeof tokens;

/** The characters whom this viewer knows of, but whose tokens on the table's map are kept from them. */
export function outOfSight({ viewer, reader }: ViewContext): string[] {
  const { mapId } = reader.one(shownMap);
  if (viewer.role === "gm" || mapId === null) return [];
  return reader
    .all(tokens)
    .filter((token) => token.hidden && token.mapId === mapId)
    .flatMap(({ characterId }) => reader.find(characters, characterId) ?? [])
    .filter((character) => canSee(viewer, character) && !controls(viewer, character))
    .map(({ id }) => id)
    .sort();
}

/** For `watches`, on a kind whose view asks `outOfSight`. */
export function sightChanged(change: RecordChange): boolean {
  if (change.kind !== tokens.kind) return shownChanged(change) || identityChanged(change);
  const [was, is] = [change.before?.data, change.after?.data];
  return (isObject(was) && was.hidden) !== (isObject(is) && is.hidden);
}

const pinSchema = z.object({
  id: idSchema,
  mapId: idSchema,
  ...pointShape,
  label: nameSchema,
  hidden: z.boolean(),
});
export type Pin = z.infer<typeof pinSchema>;

export const pins = defineCollection({
  kind: "pin",
  schema: pinSchema,
  view({ id, mapId, x, y, label, hidden }, context): Pin | null {
    const open = context.viewer.role === "gm" || (!hidden && seesMap(mapId, context));
    return open ? { id, mapId, x, y, label, hidden } : null;
  },
  watches: shownChanged,
});
export type Pins = typeof pins;
