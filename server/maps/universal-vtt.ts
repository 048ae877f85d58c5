import { z } from "zod";
import type { Point } from "@/rules/core/map/geometry";
import {
  lengthOf,
  type Line,
  lineBetween,
  MOST_DOORS,
  MOST_WALLS,
  pointAlong,
} from "@/rules/core/map/walls/barrier";
import { legsOf } from "@/rules/core/map/walls/route";
import { refuse } from "@/rules/core/refusal";

const MOST_SQUARES = 1000;
/** Of the file without its picture. Twenty thousand walls, written out at length, are 3 MB. */
const MOST_PLAN_BYTES = 16 * 1024 * 1024;
const QUOTE = 0x22;

const coordinate = z.number().min(-1e6).max(1e6);
const pointSchema = z.object({ x: coordinate, y: coordinate });
const squares = z.number().min(1).max(MOST_SQUARES);
const linesSchema = z.array(z.array(pointSchema)).nullish();

/** Every point is in squares, and counted from the origin of the map that this one was cut from. */
const planSchema = z.object({
  resolution: z.object({
    map_origin: pointSchema.nullish(),
    map_size: z.object({ x: squares, y: squares }),
  }),
  line_of_sight: linesSchema,
  objects_line_of_sight: linesSchema,
  portals: z
    .array(z.object({ bounds: z.array(pointSchema).min(2), closed: z.boolean().nullish() }))
    .nullish(),
});
type Plan = z.infer<typeof planSchema>;

function parsed(bytes: Buffer): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    return refuse("vtt-unreadable");
  }
}

/** Where the picture's text lies. It is most of the file, so it is cut out before the rest is parsed. */
function pictureIn(file: Buffer): [start: number, end: number] | null {
  for (let at = file.indexOf('"image"'); at >= 0; at = file.indexOf('"image"', at + 1)) {
    const opening = /^"image"\s*:\s*"/.exec(file.toString("latin1", at, at + 64));
    if (!opening) continue;
    const start = at + opening[0].length;
    const end = file.indexOf(QUOTE, start);
    return end < 0 ? refuse("vtt-unreadable") : [start, end];
  }
  return null;
}

export function readUniversalVtt(file: Buffer): { plan: Plan; picture: Buffer } {
  const [start, end] = pictureIn(file) ?? [file.length, file.length];
  if (file.length - (end - start) > MOST_PLAN_BYTES) refuse("vtt-unreadable");
  const result = planSchema.safeParse(
    parsed(Buffer.concat([file.subarray(0, start), file.subarray(end)])),
  );
  if (!result.success) {
    const field = result.error.issues[0]?.path.join(".");
    return field ? refuse("vtt-damaged", { field }) : refuse("vtt-unreadable");
  }
  const text = file
    .toString("latin1", start, end)
    .replace(/^data:[^,]{0,80},|\\[rn]|\\(?=\/)/g, "");
  if (text === "") refuse("vtt-no-picture");
  return { plan: result.data, picture: Buffer.from(text, "base64") };
}

/** The part of a line that is on the picture, if any is. */
function clipped(from: Point, to: Point, width: number, height: number): Line[] {
  let [first, last] = [0, 1];
  for (const [axis, side] of [
    ["x", width],
    ["y", height],
  ] as const) {
    const run = to[axis] - from[axis];
    if (run === 0 && (from[axis] < -1 || from[axis] > side + 1)) return [];
    if (run === 0) continue;
    const [a, b] = [-from[axis] / run, (side - from[axis]) / run];
    [first, last] = [Math.max(first, Math.min(a, b)), Math.min(last, Math.max(a, b))];
  }
  const whole: Line = [from.x, from.y, to.x, to.y];
  const line = lineBetween(pointAlong(whole, first), pointAlong(whole, last));
  return first < last && lengthOf(line) > 0 ? [line] : [];
}

interface Layout {
  grid: number;
  walls: Line[];
  doors: { line: Line; open: boolean }[];
}

/** The plan in the pixels of the picture as it is kept, which may be smaller than it came. */
export function laidOver(plan: Plan, { width, height }: { width: number; height: number }): Layout {
  const { map_origin: origin, map_size: size } = plan.resolution;
  const onPicture = ({ x, y }: Point): Point => ({
    x: ((x - (origin?.x ?? 0)) * width) / size.x,
    y: ((y - (origin?.y ?? 0)) * height) / size.y,
  });
  const linesOf = (points: Point[]): Line[] =>
    legsOf(points.map(onPicture)).flatMap(([from, to]) => clipped(from, to, width, height));
  const walls = [...(plan.line_of_sight ?? []), ...(plan.objects_line_of_sight ?? [])].flatMap(
    linesOf,
  );
  const doors = (plan.portals ?? []).flatMap(({ bounds, closed }) =>
    linesOf(bounds.slice(0, 2)).map((line) => ({ line, open: closed === false })),
  );
  if (walls.length > MOST_WALLS) refuse("wall-limit", { max: MOST_WALLS });
  if (doors.length > MOST_DOORS) refuse("door-limit", { max: MOST_DOORS });
  return { grid: width / size.x, walls, doors };
}
