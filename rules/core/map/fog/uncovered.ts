import type { Point } from "../geometry";
import { remembered } from "../remembered";
import { type Barrier, lengthOf, type Line, lineBetween, pointAlong } from "../walls/barrier";
import type { Facade } from "../walls/facade";
import { cellOf, cornerOf, eachRow, type Extent, NEAR_CELLS, PATCH, type Runs } from "./cells";

/** Not its ends, which may touch the wall of another room. */
const DOOR_SHARES = [0.25, 0.5, 0.75];

const SIDE = PATCH + 2 * NEAR_CELLS;

/** The cells of a patch and its margin that are near these, as a bitmap: every wall asks of many. */
function nearCells(runs: Runs): Uint8Array {
  const near = new Uint8Array(SIDE * SIDE);
  eachRow(runs, (y, from, to) => {
    for (let row = y; row <= y + 2 * NEAR_CELLS; row += NEAR_CELLS) {
      near.fill(1, row * SIDE + from, row * SIDE + to + 2 * NEAR_CELLS);
    }
  });
  return near;
}

/** What of a facade comes near each patch. */
const partsOf = remembered((map: Extent, facade: Facade) => {
  const cell = cellOf(map);
  const spans = (a: number, b: number, start: number): boolean =>
    Math.max(a, b) >= (start - NEAR_CELLS) * cell &&
    Math.min(a, b) <= (start + PATCH + NEAR_CELLS) * cell;
  const parts: Facade[] = [];
  return (patch: number): Facade => {
    const { x, y } = cornerOf(patch);
    const isHere = ({ line }: { line: Line }): boolean =>
      spans(line[0], line[2], x) && spans(line[1], line[3], y);
    return (parts[patch] ??= {
      walls: facade.walls.filter(isHere),
      doors: facade.doors.filter(isHere),
    });
  };
});

/** The walls and doors that stand by some cells of one patch. A wall is cut off where they end. */
export function uncoveredOf(map: Extent, facade: Facade, patch: number, runs: Runs): Facade {
  const cell = cellOf(map);
  const corner = cornerOf(patch);
  const near = nearCells(runs);
  function known(line: Line, share: number): boolean {
    const { x, y } = pointAlong(line, share);
    const column = Math.floor(x / cell) - corner.x + NEAR_CELLS;
    const row = Math.floor(y / cell) - corner.y + NEAR_CELLS;
    return (
      column >= 0 && column < SIDE && row >= 0 && row < SIDE && near[row * SIDE + column] === 1
    );
  }
  const here = partsOf(map, facade)(patch);

  function piecesOf(barrier: Barrier): Barrier[] {
    const steps = Math.ceil(lengthOf(barrier.line) / cell) || 1;
    const at = (step: number): Point => pointAlong(barrier.line, step / steps);
    const pieces: Barrier[] = [];
    for (let first = 0; first < steps; first++) {
      if (!known(barrier.line, first / steps)) continue;
      let last = first;
      while (last < steps && known(barrier.line, (last + 1) / steps)) last++;
      // A stub is the end of a wall that meets this room's from behind.
      if (last - first > NEAR_CELLS || last - first === steps) {
        pieces.push({ ...barrier, line: lineBetween(at(first), at(last)) });
      }
      first = last;
    }
    return pieces;
  }

  return {
    walls: here.walls.flatMap(piecesOf),
    doors: here.doors.filter((door) => DOOR_SHARES.some((share) => known(door.line, share))),
  };
}
