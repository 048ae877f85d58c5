import { useMemo } from "react";
import { cellOf, cornerOf, eachRow } from "@/rules/core/map/fog/cells";
import { unpacked } from "@/rules/core/map/fog/packing";
import type { Point } from "@/rules/core/map/geometry";
import type { Maps } from "@/rules/core/map/records";
import { patchesOf } from "@/rules/core/map/walls/lookup";
import { useFromView } from "../../hooks";

/** Two corners of all that a player knows of a fogged map, for it to open on. Else none. */
export function useKnownCorners(mapId: string): Point[] {
  const map = useFromView((view) => view.find<Maps>("map", mapId));
  const patches = useFromView((view) => (view.viewer.role === "gm" ? [] : patchesOf(view, mapId)));
  return useMemo(() => {
    if (!map || patches.length === 0) return [];
    const [low, high] = [
      { x: Infinity, y: Infinity },
      { x: 0, y: 0 },
    ];
    for (const { index, known } of patches) {
      const { x, y } = cornerOf(index);
      eachRow(unpacked(known), (row, from, to) => {
        [low.x, low.y] = [Math.min(low.x, x + from), Math.min(low.y, y + row)];
        [high.x, high.y] = [Math.max(high.x, x + to), Math.max(high.y, y + row + 1)];
      });
    }
    return [low, high].map(({ x, y }) => ({ x: x * cellOf(map), y: y * cellOf(map) }));
  }, [map, patches]);
}
