import type { Point } from "../geometry";
import { lengthOf, type Line, pointAlong } from "../walls/barrier";
import { type Area, areaOfRows, cellsOf } from "./areas";
import { cellOf, type Extent } from "./cells";

const [FLOOR, WALL, ROOM, ROOM_WALL] = [0, 1, 2, 3];
const STEPS_IN_CELL = 2;

function drawn(map: Extent, lines: readonly Line[]): Uint8Array {
  const cell = cellOf(map);
  const { columns, rows } = cellsOf(map);
  const cells = new Uint8Array(columns * rows);
  for (const line of lines) {
    const steps = Math.ceil((lengthOf(line) / cell) * STEPS_IN_CELL) || 1;
    // A step past each end closes the cracks between lines that only nearly meet.
    for (let step = -1; step <= steps + 1; step++) {
      const point = pointAlong(line, step / steps);
      const [x, y] = [Math.floor(point.x / cell), Math.floor(point.y / cell)];
      if (x >= 0 && x < columns && y >= 0 && y < rows) cells[y * columns + x] = WALL;
    }
  }
  return cells;
}

/** What the lines enclose round a point. Null if nothing does, and it would be the whole map. */
export function roomAt(
  map: Extent,
  lines: readonly Line[],
  point: Point,
  { withWalls }: { withWalls: boolean },
): Area | null {
  const { columns, rows } = cellsOf(map);
  const cells = drawn(map, lines);
  const edgesReached = new Set<string>();
  const waiting: number[] = [];
  function enter(x: number, y: number): void {
    const index = y * columns + x;
    if (x < 0 || x >= columns) edgesReached.add(`x${x}`);
    else if (y < 0 || y >= rows) edgesReached.add(`y${y}`);
    else if (cells[index] === WALL) cells[index] = ROOM_WALL;
    else if (cells[index] === FLOOR) {
      cells[index] = ROOM;
      waiting.push(index);
    }
  }
  enter(Math.floor(point.x / cellOf(map)), Math.floor(point.y / cellOf(map)));
  if (waiting.length === 0) return null;
  for (let index = waiting.pop(); index !== undefined; index = waiting.pop()) {
    const [x, y] = [index % columns, Math.floor(index / columns)];
    enter(x - 1, y);
    enter(x + 1, y);
    enter(x, y - 1);
    enter(x, y + 1);
  }
  if (edgesReached.size === 4) return null;

  return areaOfRows(map, (row) => {
    const spans: number[] = [];
    for (let x = 0; x <= columns; x++) {
      const kind = x < columns ? cells[row * columns + x] : FLOOR;
      const taken = kind === ROOM || (withWalls && kind === ROOM_WALL);
      if (taken !== (spans.length % 2 === 1)) spans.push(x);
    }
    return spans;
  });
}
