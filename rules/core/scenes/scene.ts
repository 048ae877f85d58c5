import { z } from "zod";
import { isObject } from "../json";
import { LIMITS } from "../limits";
import { FIRST_SCENE } from "../protocol";
import { defineCollection } from "../records/kind";
import type { Reader } from "../records/reader";
import type { RecordChange } from "../records/store";
import { idSchema } from "../schemas";
import { witnessOf } from "./standpoint";

/** For a kind whose records name their scene. Those stored before there were scenes are in the first. */
export const inSceneShape = { sceneId: idSchema.default(FIRST_SCENE) };

export function namedScene({ sceneId }: { sceneId: string }): string {
  return sceneId;
}

/** The oldest go first, and what was logged under them is then under no name. */
const MOST_FORMER = 50;

/** The time that a scene spends under one name. */
const staySchema = z.object({
  /** Empty for a first scene that was never named. */
  name: z.string().max(LIMITS.name),
  /** The commit that gave the name; 0 for the first. */
  since: z.number().default(0),
  /** Those who have been in it; "all" once the whole party has, together. */
  visitors: z.union([z.literal("all"), z.array(z.string())]),
});
type Stay = z.infer<typeof staySchema>;

const sceneSchema = z.object({
  id: idSchema,
  ...staySchema.shape,
  /** A scene is renamed when its people move on, and only those who go learn where to. */
  former: z.array(staySchema).default([]),
  /** Everyone may read its log, whether or not they were there. */
  open: z.boolean(),
  /** It has ended, and is kept for the chronicle. */
  closed: z.boolean(),
  added: z.number(),
});
export type Scene = z.infer<typeof sceneSchema>;

export interface SceneView extends Omit<Scene, "visitors" | "since" | "former"> {
  /** Those of its names that the viewer knows, oldest first. `name` is the last of them. */
  names: Pick<Stay, "name" | "since">[];
  /** False while it is prepared, and the GMs' alone. */
  entered: boolean;
}

function wasVisited({ visitors }: Stay): boolean {
  return visitors.length > 0;
}

function isEntered(scene: Scene): boolean {
  return wasVisited(scene) || scene.former.length > 0;
}

/** Its visitors are noted afresh once the command is over. */
export function renamed(scene: Scene, name: string, seq: number): Scene {
  if (name === scene.name) return scene;
  if (!wasVisited(scene)) return { ...scene, name };
  const stay = { name: scene.name, since: scene.since, visitors: scene.visitors };
  const former = [...scene.former, stay].slice(-MOST_FORMER);
  return { ...scene, name, since: seq, visitors: [], former };
}

export function isOpenToAll(scene: Scene | undefined): boolean {
  return scene !== undefined && scene.open && isEntered(scene);
}

export const scenes = defineCollection({
  kind: "scene",
  schema: sceneSchema,
  first: {
    id: FIRST_SCENE,
    name: "",
    since: 0,
    visitors: "all",
    former: [],
    open: false,
    closed: false,
    added: 0,
  },
  view(scene: Scene, { viewer }): SceneView | null {
    const { id, open, closed, added, former } = scene;
    const isKnown = (stay: Stay): boolean =>
      viewer.role === "gm" ||
      stay.visitors === "all" ||
      stay.visitors.includes(witnessOf(viewer)) ||
      (open && wasVisited(stay));
    const names = [...former, scene].filter(isKnown).map(({ name, since }) => ({ name, since }));
    const latest = names.at(-1);
    if (!latest) return null;
    return { id, name: latest.name, names, open, closed, added, entered: isEntered(scene) };
  },
});
export type Scenes = typeof scenes;

/** Oldest first. */
export function runningScenes(reader: Reader): Scene[] {
  return reader
    .all(scenes)
    .filter(({ closed }) => !closed)
    .sort((a, b) => a.added - b.added || (a.id < b.id ? -1 : 1));
}

export function isRunning(reader: Reader, sceneId: string): boolean {
  return reader.find(scenes, sceneId)?.closed === false;
}

/** A frame cannot carry a change of who may read old entries, so everyone needs a new snapshot. */
export function needsSnapshot(changes: readonly RecordChange[]): boolean {
  const lifted = (data: unknown): boolean => isObject(data) && isOpenToAll(sceneSchema.parse(data));
  return changes.some(
    ({ kind, before, after }) =>
      kind === scenes.kind && lifted(before?.data) !== lifted(after?.data),
  );
}
