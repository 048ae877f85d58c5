import type { Point } from "../geometry";

// Fog is kept in square cells, and cells in square patches: a patch is one record, and one tile.

export const PATCH = 128;
export const PATCHES_ACROSS = 8;

export interface Extent {
  width: number;
  height: number;
}

/** Some cells of a patch, counted row by row: where each run of them starts, and where it stops. */
export type Runs = readonly number[];
export type RunsAt = (patch: number) => Runs;

/** The side of a cell, in the map's units. */
export function cellOf({ width, height }: Extent): number {
  return Math.ceil(Math.max(width, height) / (PATCH * PATCHES_ACROSS));
}

/** In cells. */
export function cornerOf(patch: number): Point {
  return { x: (patch % PATCHES_ACROSS) * PATCH, y: Math.floor(patch / PATCHES_ACROSS) * PATCH };
}

export function hasCell(runs: Runs, cell: number): boolean {
  let [low, high] = [0, runs.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((runs[middle] ?? 0) <= cell) low = middle + 1;
    else high = middle;
  }
  return low % 2 === 1;
}

/** Each run, or each part of one that wraps, in cells from the patch's corner. */
export function eachRow(runs: Runs, visit: (y: number, from: number, to: number) => void): void {
  for (let index = 1; index < runs.length; index += 2) {
    const [start, end] = [runs[index - 1] ?? 0, Math.min(runs[index] ?? 0, PATCH * PATCH)];
    for (let y = Math.floor(start / PATCH); y * PATCH < end; y++) {
      visit(y, Math.max(0, start - y * PATCH), Math.min(PATCH, end - y * PATCH));
    }
  }
}

function holds(runsAt: RunsAt, x: number, y: number): boolean {
  if (x < 0 || y < 0 || x >= PATCH * PATCHES_ACROSS) return false;
  const patch = Math.floor(y / PATCH) * PATCHES_ACROSS + Math.floor(x / PATCH);
  return hasCell(runsAt(patch), (y % PATCH) * PATCH + (x % PATCH));
}

export function isInside(map: Extent, runsAt: RunsAt, { x, y }: Point): boolean {
  const at = (value: number, side: number): number =>
    Math.floor(Math.min(value, side - 0.5) / cellOf(map));
  return holds(runsAt, at(x, map.width), at(y, map.height));
}

/** Only whole cells are uncovered, so the wall of a room lies this far beyond them at most. */
export const NEAR_CELLS = 2;
const AROUND = [0, -NEAR_CELLS, NEAR_CELLS];

export function isNear(map: Extent, runsAt: RunsAt, point: Point): boolean {
  const cell = cellOf(map);
  const [x, y] = [Math.floor(point.x / cell), Math.floor(point.y / cell)];
  return AROUND.some((dy) => AROUND.some((dx) => holds(runsAt, x + dx, y + dy)));
}
