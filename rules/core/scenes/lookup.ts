import type { View } from "../view";
import type { Scenes, SceneView } from "./scene";
import type { WhereaboutsRecord } from "./whereabouts";

/** The `sceneId` of a companion who is in a scene that the viewer is not in. */
export const ELSEWHERE = "elsewhere";

/** Those that have not ended, as far as the viewer knows of them. Oldest first. */
export function scenesIn(view: View): SceneView[] {
  return view
    .all<Scenes>("scene")
    .filter(({ closed }) => !closed)
    .sort((a, b) => a.added - b.added || (a.id < b.id ? -1 : 1));
}

/** The scenes that the viewer can look at: for a GM all of them, the party's first. */
export function ownScenes(view: View): string[] {
  const { sceneIds } = view.one<WhereaboutsRecord>("whereabouts");
  if (view.viewer.role !== "gm") return sceneIds;
  return [...new Set([...sceneIds, ...scenesIn(view).map(({ id }) => id)])];
}

/** For a GM: whether players' characters are in more than one scene. */
export function isSplit(view: View): boolean {
  return view.one<WhereaboutsRecord>("whereabouts").sceneIds.length > 1;
}
