import type { View } from "../../view";
import { isNear, type RunsAt } from "../fog/cells";
import { unpacked } from "../fog/packing";
import { apart, type Point } from "../geometry";
import type { GameMap } from "../shelves";
import { type Barrier, crossing, isBeside, stopsFeet, touches } from "./barrier";
import { barriersOf, patchesOf } from "./lookup";

export const MOST_TURNS = 20;

/** A token's way across a map. */
export interface Route {
  mapId: string;
  characterId: string;
  /** Where it stands, then each turn, then where it stops. */
  points: Point[];
}

export function isInWall(barriers: readonly Barrier[], point: Point, clearance?: number): boolean {
  return barriers.some((barrier) => stopsFeet(barrier) && touches(barrier.line, point, clearance));
}

/** Stopping in a wall would be half the way through it. */
export function isBarred(barriers: readonly Barrier[], from: Point, to: Point): boolean {
  const near = barriers.filter(({ line }) => isBeside(line, from, to));
  const met = (barrier: Barrier): boolean =>
    stopsFeet(barrier) && crossing(from, to, barrier.line) !== null;
  return near.some(met) || isInWall(near, to);
}

export function legsOf(points: readonly Point[]): [from: Point, to: Point][] {
  return points.slice(1).map((to, index) => [points[index] ?? to, to]);
}

export function lengthAlong(points: readonly Point[]): number {
  return legsOf(points).reduce((sum, [from, to]) => sum + apart(from, to), 0);
}

/** How a token is seen to go: by its trail if that starts here, and never through a wall. */
export function glideOf(
  barriers: readonly Barrier[],
  from: Point,
  to: Point,
  trail: readonly Point[] = [],
): Point[] {
  const [start] = trail;
  if (start && apart(start, from) === 0) return [...trail, to];
  return isBarred(barriers, from, to) ? [] : [from, to];
}

/** The fields of a command that carries a token along a route. */
export function carriage({ mapId, points }: Route): {
  to: Point & { mapId: string };
  via: Point[];
} {
  const [{ x, y } = { x: 0, y: 0 }] = points.slice(-1);
  return { to: { mapId, x, y }, via: points.slice(1, -1) };
}

/** The viewer's scene has had this place uncovered. */
export function knowsPlace(view: View, map: GameMap, point: Point): boolean {
  const patches = patchesOf(view, map.id);
  const known: RunsAt = (index) => unpacked(patches.find((each) => each.index === index)?.known);
  return !map.fog || isNear(map, known, point);
}

/** Under fog a way that turns keeps to what is uncovered, or trying ways would feel the walls out. */
export function canWalk(view: View, map: GameMap, points: readonly Point[]): boolean {
  if (points.length > MOST_TURNS + 2) return false;
  const barriers = barriersOf(view, map);
  if (legsOf(points).some(([from, to]) => isBarred(barriers, from, to))) return false;
  return points.length <= 2 || points.slice(1).every((point) => knowsPlace(view, map, point));
}
