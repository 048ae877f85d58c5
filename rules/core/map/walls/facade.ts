import { remembered } from "../remembered";
import type { Door } from "../shelves";
import { type Barrier, lengthOf, type Line, pointAlong, shutDoors, touches } from "./barrier";

/** The sine of the sharpest bend that still counts as straight. */
const STRAIGHT = 0.004;

function leftToRight({ line: [x1, y1, x2, y2], ...rest }: Barrier): Barrier {
  return { ...rest, line: x1 < x2 || (x1 === x2 && y1 < y2) ? [x1, y1, x2, y2] : [x2, y2, x1, y1] };
}

function isStraight(a: Line, b: Line): boolean {
  const bend = (a[2] - a[0]) * (b[3] - b[1]) - (a[3] - a[1]) * (b[2] - b[0]);
  return Math.abs(bend) <= STRAIGHT * lengthOf(a) * lengthOf(b);
}

/** Makes one line of those that continue each other, and forgets the order of drawing. */
function joined(barriers: readonly Barrier[]): Barrier[] {
  const inOrder = barriers
    .map(leftToRight)
    .sort(({ line: a }, { line: b }) => a[0] - b[0] || a[1] - b[1] || a[2] - b[2] || a[3] - b[3]);
  const endingAt = new Map<string, Barrier[]>();
  const joints = (x: number, y: number): Barrier[] => {
    const key = `${Math.round(x)} ${Math.round(y)}`;
    const found = endingAt.get(key) ?? [];
    endingAt.set(key, found);
    return found;
  };
  return inOrder.filter((next) => {
    const [x1, y1, x2, y2] = next.line;
    const waiting = joints(x1, y1);
    const index = waiting.findIndex(
      ({ kind, cover, line }) =>
        kind === next.kind && cover === next.cover && isStraight(line, next.line),
    );
    const [earlier] = index < 0 ? [] : waiting.splice(index, 1);
    if (earlier) earlier.line = [earlier.line[0], earlier.line[1], x2, y2];
    joints(x2, y2).push(earlier ?? next);
    return !earlier;
  });
}

/** A map's walls and doors as they look to a player. */
export interface Facade {
  walls: Barrier[];
  doors: Door[];
}

/** A secret door is melted into its wall, as even the ends of its line would give it away. */
export const facadeOf = remembered((walls: readonly Barrier[], doors: readonly Door[]): Facade => {
  const disguised = shutDoors(doors.filter(({ secret }) => secret)).map((door) => {
    const hinge = pointAlong(door.line, 0);
    const beside = walls.find(({ kind, line }) => kind === "wall" && touches(line, hinge, 1));
    return { ...door, cover: beside?.cover };
  });
  return {
    walls: joined(walls.concat(disguised)),
    doors: doors
      .filter(({ secret, open }) => open || !secret)
      .map(({ id, line, open, cover }) => ({ id, line, open, cover })),
  };
});
