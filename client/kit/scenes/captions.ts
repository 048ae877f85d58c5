import type { EntryView } from "@/rules/core/protocol";

/** The name of each entry's scene, where the story turns to it. None if all are of one scene. */
export function sceneCaptions(
  entries: readonly Pick<EntryView, "id" | "sceneId">[],
  nameOf: (sceneId: string) => string,
): Map<string, string> {
  const placed = entries.flatMap(({ id, sceneId }) =>
    sceneId === null || nameOf(sceneId) === "" ? [] : { id, sceneId },
  );
  const turns = placed.filter(({ sceneId }, index) => sceneId !== placed[index - 1]?.sceneId);
  return new Map(turns.length > 1 ? turns.map(({ id, sceneId }) => [id, nameOf(sceneId)]) : []);
}
