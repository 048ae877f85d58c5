import { apart, type Point } from "../geometry";

export const BARRIER_KINDS = ["wall", "door", "window", "cover"] as const;
export type BarrierKind = (typeof BARRIER_KINDS)[number];

export type Line = [x1: number, y1: number, x2: number, y2: number];

export interface Barrier {
  kind: BarrierKind;
  line: Line;
  /** What it is made of, as a row of the game's table of cover. Absent, what is usual for its kind. */
  cover?: string | undefined;
}

export const MOST_WALLS = 20_000;
export const MOST_DOORS = 1_000;
/** In one line of walls, or one stroke of fog. */
export const MOST_POINTS = 200;

/** Each line counts as this much longer at both ends, so that nothing slips through a joint. */
export const SLACK = 0.5;

export function stopsSight({ kind }: Barrier): boolean {
  return kind === "wall" || kind === "door";
}

export function stopsFeet({ kind }: Barrier): boolean {
  return kind !== "cover";
}

interface Leaf extends Omit<Barrier, "kind"> {
  open: boolean;
  secret?: boolean | undefined;
}

/** A secret door that is shut is a wall to everything but the GM's hand. */
export function shutDoors(doors: readonly Leaf[]): Barrier[] {
  return doors
    .filter(({ open }) => !open)
    .map(({ line, secret, cover }) => ({ kind: secret ? "wall" : "door", line, cover }));
}

/** The share of the way at which it meets the line, or null if it does not. Its start is free. */
export function crossing(from: Point, to: Point, [x1, y1, x2, y2]: Line): number | null {
  const [dx, dy, ex, ey] = [to.x - from.x, to.y - from.y, x2 - x1, y2 - y1];
  const turn = dx * ey - dy * ex;
  const along = ((x1 - from.x) * ey - (y1 - from.y) * ex) / turn;
  if (!(along > 1e-9 && along <= 1)) return null;
  const across = ((x1 - from.x) * dy - (y1 - from.y) * dx) / turn;
  return Math.abs(across - 0.5) <= 0.5 + SLACK / Math.hypot(ex, ey) ? along : null;
}

export function pointAlong(line: Line, share: number): Point {
  return { x: line[0] + (line[2] - line[0]) * share, y: line[1] + (line[3] - line[1]) * share };
}

export function lengthOf(line: Line): number {
  return Math.sqrt((line[2] - line[0]) ** 2 + (line[3] - line[1]) ** 2);
}

/** How far along the line, or beyond its ends, the point is abreast of. */
export function shareAt([x1, y1, x2, y2]: Line, { x, y }: Point): number {
  const [dx, dy] = [x2 - x1, y2 - y1];
  return ((x - x1) * dx + (y - y1) * dy) / (dx * dx + dy * dy) || 0;
}

export function nearestOn(line: Line, point: Point): Point {
  return pointAlong(line, Math.min(1, Math.max(0, shareAt(line, point))));
}

export function awayFrom(line: Line, point: Point): number {
  return apart(nearestOn(line, point), point);
}

function isFarOff(value: number, a: number, b: number, within: number): boolean {
  return value < Math.min(a, b) - within || value > Math.max(a, b) + within;
}

/** False only of a line that the way neither crosses nor touches. It is quick, as most are far off. */
export function isBeside(line: Line, from: Point, to: Point): boolean {
  const dx = (to.x - from.x) / 2;
  const dy = (to.y - from.y) / 2;
  return !(
    isFarOff(from.x + dx, line[0], line[2], Math.abs(dx) + 2 * SLACK) ||
    isFarOff(from.y + dy, line[1], line[3], Math.abs(dy) + 2 * SLACK)
  );
}

export function touches(line: Line, point: Point, within = SLACK): boolean {
  // Most lines are far off, and this is asked of every one.
  if (isFarOff(point.x, line[0], line[2], within)) return false;
  if (isFarOff(point.y, line[1], line[3], within)) return false;
  return awayFrom(line, point) <= within;
}

/** To a tenth of a unit, which keeps frames short. */
export function lineBetween(from: Point, to: Point): Line {
  const tenth = (value: number): number => Math.round(value * 10) / 10;
  return [tenth(from.x), tenth(from.y), tenth(to.x), tenth(to.y)];
}
