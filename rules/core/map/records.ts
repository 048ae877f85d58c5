import { z } from "zod";
import { canSee, characters, identityChanged, whereIs } from "../characters/character";
import { isObject } from "../json";
import { defineCollection, defineSingleton, type ViewContext } from "../records/kind";
import type { RecordChange } from "../records/store";
import { idSchema, nameSchema } from "../schemas";
import { controls } from "../viewer";
import { doorsKnown, fogChanged, isUnderFog } from "./fog/records";
import { tokenId } from "./geometry";
import { type GameMap, mapShelf, pointShape, shownShelf, type Token, tokenSchema } from "./shelves";
import { seesMap, shownChanged } from "./showing";

export { type GameMap, pointShape, sideSchema, type Token } from "./shelves";

export const shownMap = defineSingleton({ ...shownShelf, view: ({ mapId }) => ({ mapId }) });
export type ShownMap = typeof shownMap;

export const maps = defineCollection({
  ...mapShelf,
  view(map, context): GameMap | null {
    if (!seesMap(map.id, context)) return null;
    const { id, name, imageId, width, height, scale, grid, fog, sight, doors, added } = map;
    const whole = { id, name, imageId, width, height, scale, grid, fog, sight, doors, added };
    if (context.viewer.role === "gm") return whole;
    const masked = fog && imageId !== null && { imageId: null, tiled: true };
    return { ...whole, ...masked, doors: doorsKnown(map, context) };
  },
  watches: (change) => shownChanged(change) || fogChanged(change),
});
export type Maps = typeof maps;

function isKeptFromView({ hidden, fogged }: Token): boolean {
  return hidden || fogged === true;
}

/** A token outlasts its character, unseen, so that undoing the removal brings both back. */
export const tokens = defineCollection({
  kind: "token",
  schema: tokenSchema,
  sceneOf: ({ characterId }, reader) => whereIs(reader, characterId),
  view(stored, context): Token | null {
    const { viewer, reader } = context;
    const { id, mapId, characterId, x, y, hidden, fogged, trail } = stored;
    const token = { id, mapId, characterId, x, y, hidden, ...(trail && { trail }) };
    if (viewer.role === "gm") return fogged ? { ...token, fogged } : token;
    const character = reader.find(characters, characterId);
    if (!character || !seesMap(mapId, context) || !canSee(viewer, character)) return null;
    return isKeptFromView(stored) && !controls(viewer, character) ? null : token;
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
    .filter((token) => isKeptFromView(token) && token.mapId === mapId)
    .flatMap(({ characterId }) => reader.find(characters, characterId) ?? [])
    .filter((character) => canSee(viewer, character) && !controls(viewer, character))
    .map(({ id }) => id)
    .sort();
}

/** For `watches`, on a kind whose view asks `outOfSight`. */
export function sightChanged(change: RecordChange): boolean {
  if (change.kind !== tokens.kind) return shownChanged(change) || identityChanged(change);
  const kept = (data: unknown): boolean => isObject(data) && Boolean(data.hidden || data.fogged);
  return kept(change.before?.data) !== kept(change.after?.data);
}

const pinSchema = z.object({
  id: idSchema,
  mapId: idSchema,
  ...pointShape,
  label: nameSchema,
  hidden: z.boolean(),
  /** It was prepared as a secret, and is one again when the prep is used again. */
  revealed: z.boolean().optional(),
});
export type Pin = z.infer<typeof pinSchema>;

const pinShelf = { kind: "pin", shape: "collection", schema: pinSchema } as const;

export const pins = defineCollection({
  ...pinShelf,
  view({ id, mapId, x, y, label, hidden }, context): Pin | null {
    const pin = { id, mapId, x, y, label, hidden };
    if (context.viewer.role === "gm") return pin;
    return hidden || !seesMap(mapId, context) || isUnderFog(mapId, pin, context) ? null : pin;
  },
  watches(change, reader) {
    const mapIds = change.kind === maps.kind ? [change.id] : fogChanged(change);
    if (mapIds.length === 0) return shownChanged(change);
    return reader.all(pinShelf).flatMap(({ id, mapId }) => (mapIds.includes(mapId) ? id : []));
  },
});
export type Pins = typeof pins;
