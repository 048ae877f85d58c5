import type { Point } from "@/rules/core/map/geometry";

type Barred = (from: Point, to: Point) => boolean;

/**
 * Carries a trail on to a point, as a string is pulled tight: from the earliest of its points that
 * has a clear way there. Null if none has.
 */
export function carriedOn(trail: readonly Point[], to: Point, barred: Barred): Point[] | null {
  const index = trail.findIndex((from) => !barred(from, to));
  return index < 0 ? null : [...trail.slice(0, index + 1), to];
}
