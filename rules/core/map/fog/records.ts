import { z } from "zod";
import { isObject } from "../../json";
import { defineCollection, type ViewContext } from "../../records/kind";
import type { Reader } from "../../records/reader";
import type { RecordChange } from "../../records/store";
import { namedScene } from "../../scenes/scene";
import { idSchema, whole } from "../../schemas";
import type { Point } from "../geometry";
import { kept, remembered } from "../remembered";
import { type Door, type GameMap, mapShelf, storedMap, storedWalls, wallShelf } from "../shelves";
import { scenesShowing, shownChanged } from "../showing";
import { type Facade, facadeOf } from "../walls/facade";
import { either } from "./areas";
import { isNear, PATCHES_ACROSS, type Runs } from "./cells";
import { PACKED, packed, type PackedWalls, packedWalls, unpacked } from "./packing";
import { uncoveredOf } from "./uncovered";

export const PATCHES = PATCHES_ACROSS ** 2;
export const STROKES_KEPT = 20;

const packedSchema = z.string().regex(PACKED);
const ownerShape = { id: z.string(), sceneId: idSchema, mapId: idSchema };
const layersSchema = z.object({
  index: whole(0, PATCHES - 1),
  /** By the GM's hand. It stays in view. */
  revealed: packedSchema,
  /** By the party's eyes. It stays dimly shown. */
  explored: packedSchema,
});
export type Layers = z.infer<typeof layersSchema>;

const patchSchema = layersSchema.extend(ownerShape);
type Patch = z.infer<typeof patchSchema>;

export interface PatchView extends Pick<Patch, "id" | "mapId" | "index" | "revealed"> {
  /** Revealed or explored. */
  known: string;
  /** For players. The GMs have them all. */
  walls: PackedWalls[];
}

export function patchId(sceneId: string, mapId: string, index: number): string {
  return `${sceneId}:${mapId}:${index}`;
}

export const layersOf = kept(({ revealed, explored }: Layers) => ({
  revealed: unpacked(revealed),
  explored: unpacked(explored),
}));

function knownIn(patch: Layers | undefined): Runs {
  if (!patch) return [];
  const { revealed, explored } = layersOf(patch);
  return revealed.length > 0 ? either(revealed, explored) : explored;
}

interface Standing {
  walls: PackedWalls[];
  doors: Door[];
}

const uncovering = remembered((patch: Patch, map: GameMap) => {
  const known = knownIn(patch);
  return {
    known: patch.revealed ? packed(known) : patch.explored,
    standing: kept((facade: Facade): Standing => {
      const { walls, doors } = uncoveredOf(map, facade, patch.index, known);
      return { walls: packedWalls(walls), doors };
    }),
  };
});

function standingIn(reader: Reader, map: GameMap, patch: Patch): Standing {
  return uncovering(patch, map).standing(facadeOf(storedWalls(reader, map.id), map.doors));
}

/** What one scene has uncovered of one patch of a map. No action changes it, so undo leaves it. */
export const patches = defineCollection({
  kind: "fog",
  schema: patchSchema,
  sceneOf: namedScene,
  view(patch, { viewer, reader }): PatchView | null {
    const { id, mapId, index, revealed } = patch;
    const gm = viewer.role === "gm";
    const map = gm ? reader.find(mapShelf, mapId) : storedMap(reader);
    if (map?.id !== mapId || !map.fog) return null;
    const walls = gm ? [] : standingIn(reader, map, patch).walls;
    return { id, mapId, index, revealed, known: uncovering(patch, map).known, walls };
  },
  watches: (change) =>
    shownChanged(change) || change.kind === mapShelf.kind || change.kind === wallShelf.kind,
});
export type Patches = typeof patches;

export function patchesIn(reader: Reader, sceneId: string, mapId: string): Patch[] {
  const { everywhere } = reader;
  return Array.from({ length: PATCHES }, (_, index) =>
    everywhere.find(patches, patchId(sceneId, mapId, index)),
  ).filter((patch) => patch !== undefined);
}

/** For `watches`: the map whose fog has changed, if that is what this is. */
export function fogChanged({ kind, before, after }: RecordChange): string[] {
  const data = kind === patches.kind && (after ?? before)?.data;
  return isObject(data) && typeof data.mapId === "string" ? [data.mapId] : [];
}

/** The doors that a player knows of. */
export function doorsKnown(map: GameMap, context: ViewContext): Door[] {
  const { reader } = context;
  const { doors } = facadeOf(storedWalls(reader, map.id), map.doors);
  if (!map.fog || doors.length === 0) return doors;
  const found = scenesShowing(map.id, context)
    .flatMap((sceneId) => patchesIn(reader, sceneId, map.id))
    .flatMap((patch) => standingIn(reader, map, patch).doors);
  const known = new Set(found);
  return doors.filter((door) => known.has(door));
}

export function isUnderFog(mapId: string, point: Point, context: ViewContext): boolean {
  const { reader } = context;
  const map = reader.find(mapShelf, mapId);
  if (!map?.fog) return false;
  return !scenesShowing(mapId, context).some((sceneId) => {
    const known = new Map<number, Runs>();
    const knownAt = (index: number): Runs => {
      const runs =
        known.get(index) ?? knownIn(reader.find(patches, patchId(sceneId, mapId, index)));
      known.set(index, runs);
      return runs;
    };
    return isNear(map, knownAt, point);
  });
}

const strokeSchema = z.object({
  reveal: z.boolean(),
  changed: z.array(layersSchema),
  /** Those whom nothing else has shown to the party, with what was already known of each. */
  shown: z.array(z.object({ characterId: idSchema, knowledgeIds: z.array(z.string()) })).optional(),
});
export type Stroke = z.infer<typeof strokeSchema>;

export function strokesId(sceneId: string, mapId: string): string {
  return `${sceneId}:${mapId}`;
}

/** What the GM's latest strokes changed, oldest first, so that they can be taken back. */
export const strokes = defineCollection({
  kind: "fog-strokes",
  schema: z.object({
    ...ownerShape,
    made: z.array(strokeSchema),
  }),
  sceneOf: namedScene,
  view: ({ id, mapId, made }, { viewer }) =>
    viewer.role === "gm" ? { id, mapId, count: made.length } : null,
});
export type Strokes = typeof strokes;

const sightSchema = z.object({
  ...ownerShape,
  /** Where it was seen from. */
  x: z.number(),
  y: z.number(),
  /** As `packedPoints` writes it. */
  outline: packedSchema,
});
export type Sight = z.infer<typeof sightSchema>;

/** What each of the party who is not hidden sees now, under the id of their token. */
export const sights = defineCollection({
  kind: "sight",
  schema: sightSchema,
  sceneOf: namedScene,
  view: ({ id, mapId, outline }) => ({ id, mapId, outline }),
});
export type Sights = typeof sights;
