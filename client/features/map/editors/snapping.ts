import { apart, type Point } from "@/rules/core/map/geometry";
import {
  awayFrom,
  type Line,
  nearestOn,
  pointAlong,
  touches,
} from "@/rules/core/map/walls/barrier";

const SNAP_PX = 10;

/**
 * Where a wall's end goes: to the end of another, else onto another, else to the grid's half
 * squares. `pixel` is one of the screen's, so zooming in snaps less.
 */
export function snapped(
  point: Point,
  lines: readonly Line[],
  grid: number | null,
  pixel: number,
): Point {
  const reach = SNAP_PX * pixel;
  const near = lines.filter((line) => touches(line, point, reach));
  const [end] = near
    .flatMap((line) => [pointAlong(line, 0), pointAlong(line, 1)])
    .filter((each) => apart(each, point) <= reach)
    .sort((a, b) => apart(a, point) - apart(b, point));
  if (end) return end;

  const rounded = (step: number): Point => ({
    x: Math.round(point.x / step) * step,
    y: Math.round(point.y / step) * step,
  });
  const onGrid = (grid ? [grid, grid / 2] : [])
    .map(rounded)
    .find((each) => apart(each, point) <= reach);
  const [wall] = near.sort((a, b) => awayFrom(a, point) - awayFrom(b, point));
  return wall ? nearestOn(wall, onGrid ?? point) : (onGrid ?? point);
}
