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

const sceneSchema = z.object({
  id: idSchema,
  /** Empty for a first scene that was never named. */
  name: z.string().max(LIMITS.name),
  /** Everyone may read its log, whether or not they were there. */
  open: z.boolean(),
  /** It has ended, and is kept for the chronicle. */
  closed: z.boolean(),
  /** Those who have been in it; "all" once the whole party has, together. */
  visitors: z.union([z.literal("all"), z.array(z.string())]),
  added: z.number(),
});
export type Scene = z.infer<typeof sceneSchema>;

export interface SceneView extends Omit<Scene, "visitors"> {
  /** False while it is prepared, and the GMs' alone. */
  entered: boolean;
}

function isEntered({ visitors }: Scene): boolean {
  return visitors.length > 0;
}

export function isOpenToAll(scene: Scene | undefined): boolean {
  return scene !== undefined && scene.open && isEntered(scene);
}

export const scenes = defineCollection({
  kind: "scene",
  schema: sceneSchema,
  first: { id: FIRST_SCENE, name: "", open: false, closed: false, visitors: "all", added: 0 },
  view(scene: Scene, { viewer }): SceneView | null {
    const { id, name, open, closed, visitors, added } = scene;
    const visited = visitors === "all" || visitors.includes(witnessOf(viewer));
    if (viewer.role !== "gm" && !visited && !isOpenToAll(scene)) return null;
    return { id, name, open, closed, added, entered: isEntered(scene) };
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
