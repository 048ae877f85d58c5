import type { View } from "../../view";
import type { Point } from "../geometry";
import type { GameMap } from "../shelves";
import { barriersOf } from "./lookup";
import { isBarred, isInWall } from "./route";

const ELBOW_METRES = 0.25;

/** Whether a new token could stand at a place: clear of the walls, and in the room of `around`. */
export function roomToStand(view: View, map: GameMap): (around: Point, place: Point) => boolean {
  const barriers = barriersOf(view, map);
  const clearance = map.scale ? ELBOW_METRES / map.scale : undefined;
  return (around, place) =>
    !isInWall(barriers, place, clearance) && !isBarred(barriers, around, place);
}
