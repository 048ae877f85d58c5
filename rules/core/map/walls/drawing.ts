import { z } from "zod";
import { defineCommand } from "../../command";
import { refuse } from "../../refusal";
import { idSchema } from "../../schemas";
import type { Transaction } from "../../transaction";
import { apart, WIDEST_MAP, within } from "../geometry";
import { maps } from "../records";
import { type Door, type GameMap, pointSchema, storedWalls } from "../shelves";
import { awayFrom, type Barrier, BARRIER_KINDS, crossing, lengthOf, type Line } from "./barrier";
import { lineBetween, MOST_DOORS, MOST_POINTS, MOST_WALLS, pointAlong, shareAt } from "./barrier";
import { walls } from "./records";
import { legsOf } from "./route";

/** How far off a wall's line an opening may be drawn, and still be cut into it. */
const ON_THE_WALL = 1;

export function setBarriers(
  tx: Transaction,
  map: GameMap,
  drawn: readonly Barrier[],
  doors: Door[],
): void {
  if (drawn.length > MOST_WALLS) refuse("wall-limit", { max: MOST_WALLS });
  if (doors.length > MOST_DOORS) refuse("door-limit", { max: MOST_DOORS });
  if (drawn.length > 0) tx.put(walls, { id: map.id, walls: [...drawn] });
  else tx.remove(walls, map.id);
  tx.put(maps, { ...map, doors });
}

/** What is left of a barrier when another is drawn along it. */
function leftOf(barrier: Barrier, over: Line): Barrier[] {
  const { line } = barrier;
  const ends = [pointAlong(over, 0), pointAlong(over, 1)];
  const isAlong = ends.every(
    (end) => apart(pointAlong(line, shareAt(line, end)), end) <= ON_THE_WALL,
  );
  const [first = 0, last = 0] = ends.map((end) => shareAt(line, end)).sort((a, b) => a - b);
  if (!isAlong || first >= 1 || last <= 0) return [barrier];
  const parts = [
    lineBetween(pointAlong(line, 0), pointAlong(line, Math.max(0, first))),
    lineBetween(pointAlong(line, Math.min(1, last)), pointAlong(line, 1)),
  ];
  return parts.filter((part) => lengthOf(part) > 0).map((part) => ({ ...barrier, line: part }));
}

/** It takes the place of what it is drawn along, so a door can be put in a finished wall. */
const add = defineCommand({
  type: "wall.add",
  who: "gm",
  input: {
    mapId: idSchema,
    kind: z.enum(BARRIER_KINDS).default("wall"),
    points: z.array(pointSchema).min(2).max(MOST_POINTS),
    cover: idSchema.optional(),
  },
  run(tx, { mapId, kind, points, cover }) {
    const map = tx.get(maps, mapId);
    if (cover !== undefined && !tx.ruleset.materials?.(tx.view).some(({ id }) => id === cover))
      refuse("no-such-row", { id: cover }, "missing");
    const lines = legsOf(points.map((point) => within(map, point)))
      .map(([from, to]) => lineBetween(from, to))
      .filter((line) => lengthOf(line) >= 1);
    if (lines.length === 0) refuse("wall-short");
    let [drawn, doors] = [storedWalls(tx, mapId), map.doors];
    for (const line of lines) {
      drawn = drawn.flatMap((barrier) => leftOf(barrier, line));
      doors = doors.filter((door) => leftOf({ kind: "door", line: door.line }, line).length > 0);
      if (kind === "door") doors = [...doors, { id: tx.newId(), line, open: false, cover }];
      else drawn = [...drawn, { kind, line, cover }];
    }
    setBarriers(tx, map, drawn, doors);
  },
});

/** Rubs out whatever a stroke crosses, or starts or ends within `radius` of. */
const remove = defineCommand({
  type: "wall.remove",
  who: "gm",
  input: {
    mapId: idSchema,
    from: pointSchema,
    to: pointSchema,
    radius: z.number().min(0).max(WIDEST_MAP).default(1),
  },
  run(tx, { mapId, from, to, radius }) {
    const map = tx.get(maps, mapId);
    const stays = ({ line }: { line: Line }): boolean =>
      crossing(from, to, line) === null && [from, to].every((end) => awayFrom(line, end) > radius);
    setBarriers(tx, map, storedWalls(tx, mapId).filter(stays), map.doors.filter(stays));
  },
});

export const WALL_COMMANDS = [add, remove] as const;
