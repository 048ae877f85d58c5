import type { Point } from "../geometry";
import { lengthOf, type Line, SLACK, touches } from "../walls/barrier";
import type { Extent } from "./cells";

const RAYS = 2048;
const STEP = (2 * Math.PI) / RAYS;
const COS = Float64Array.from({ length: RAYS }, (_, ray) => Math.cos(ray * STEP));
const SIN = Float64Array.from({ length: RAYS }, (_, ray) => Math.sin(ray * STEP));

/** Far enough outside the map that the rays miss none of its corners. */
function horizonOf({ width, height }: Extent): Line[] {
  const margin = 1 + 2 * STEP * Math.hypot(width, height);
  const [right, bottom] = [width + margin, height + margin];
  return [
    [-margin, -margin, right, -margin],
    [right, -margin, right, bottom],
    [right, bottom, -margin, bottom],
    [-margin, bottom, -margin, -margin],
  ];
}

/** For each ray, how far it gets and which line stops it. A line costs only the rays that it spans. */
function cast(eye: Point, lines: readonly Line[]): { depths: Float64Array; stops: Int32Array } {
  const depths = new Float64Array(RAYS).fill(Infinity);
  const stops = new Int32Array(RAYS);
  lines.forEach((line, index) => {
    const stretch = SLACK / lengthOf(line);
    const [dx, dy] = [line[2] - line[0], line[3] - line[1]];
    const [ax, ay] = [line[0] - dx * stretch - eye.x, line[1] - dy * stretch - eye.y];
    const [bx, by] = [line[2] + dx * stretch - eye.x, line[3] + dy * stretch - eye.y];
    const sweep = ax * by - ay * bx;
    if (!(Math.abs(sweep) > 1e-3)) return;
    const [a, b] = [Math.atan2(ay, ax) / STEP, Math.atan2(by, bx) / STEP];
    const [first, last] = [sweep > 0 ? a : b, sweep > 0 ? b : a];
    for (let turn = Math.ceil(first); turn <= last + (last < first ? RAYS : 0); turn++) {
      const ray = (turn + RAYS) % RAYS;
      const depth = sweep / ((COS[ray] ?? 0) * (by - ay) - (SIN[ray] ?? 0) * (bx - ax));
      if (depth > 0 && depth < (depths[ray] ?? 0)) {
        depths[ray] = depth;
        stops[ray] = index;
      }
    }
  });
  return { depths, stops };
}

/** The outline of what can be seen from a point. One who stands in a wall sees neither side of it. */
export function outlineSeen(map: Extent, opaque: readonly Line[], eye: Point): Point[] {
  if (opaque.some((line) => touches(line, eye))) return [];
  const { depths, stops } = cast(eye, opaque.concat(horizonOf(map)));
  const outline: Point[] = [];
  function mark(ray: number, depth: number): void {
    const tenth = (value: number): number => Math.round(value * 10) / 10;
    const [x, y] = [eye.x + (COS[ray] ?? 0) * depth, eye.y + (SIN[ray] ?? 0) * depth];
    outline.push({ x: tenth(x), y: tenth(y) });
  }
  for (let ray = 0; ray < RAYS; ray++) {
    const next = (ray + 1) % RAYS;
    if (stops[ray] === stops[next]) continue;
    const [here, there] = [depths[ray] ?? 0, depths[next] ?? 0];
    // Nobody knows where between two rays the nearer line ends, so its shadow gets the whole gap.
    mark(ray, here);
    mark(here < there ? next : ray, Math.min(here, there));
    mark(next, there);
  }
  return outline;
}
