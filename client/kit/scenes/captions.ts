import type { EntryView } from "@/rules/core/protocol";

/** The name that each entry's scene had, where the story turns to it. None if it never turns. */
export function sceneCaptions(
  entries: readonly Pick<EntryView, "id" | "sceneId" | "seq">[],
  nameOf: (sceneId: string, seq: number) => string,
): Map<string, string> {
  const placed = entries.flatMap(({ id, sceneId, seq }) => {
    const name = sceneId && nameOf(sceneId, seq);
    return name ? { id, name } : [];
  });
  const turns = placed.filter(({ name }, index) => name !== placed[index - 1]?.name);
  return new Map(turns.length > 1 ? turns.map(({ id, name }) => [id, name]) : []);
}
