import { defineCollection } from "../../records/kind";
import { mapShelf, wallShelf } from "../shelves";
import { seesMap, shownChanged } from "../showing";
import type { Barrier } from "./barrier";
import { facadeOf } from "./facade";

/** Under fog a player gets none of this, but the pieces that each patch has uncovered. */
export const walls = defineCollection({
  ...wallShelf,
  view({ id, walls: drawn }, context): { id: string; walls: Barrier[] } | null {
    if (context.viewer.role === "gm") return { id, walls: drawn };
    const map = context.reader.find(mapShelf, id);
    if (!map || map.fog || !seesMap(id, context)) return null;
    return { id, walls: facadeOf(drawn, map.doors).walls };
  },
  watches: (change) => (change.kind === mapShelf.kind ? [change.id] : shownChanged(change)),
});
export type Walls = typeof walls;
