import type { Characters } from "../../characters/character";
import type { View } from "../../view";
import { controls } from "../../viewer";
import { tokensOn } from "../distance";
import { towards } from "../geometry";
import type { Door, GameMap, Token } from "../shelves";
import { awayFrom, lengthOf, pointAlong, SLACK } from "./barrier";
import { barriersOf } from "./lookup";
import { isBarred } from "./route";

const REACH_METRES = 2;
/** In squares; on a map with neither squares nor a scale, in widths of the door. */
const REACH_STEPS = 1.5;

function reachOn({ scale, grid }: GameMap, door: Door): number {
  const reach = Math.max(scale ? REACH_METRES / scale : 0, (grid ?? 0) * REACH_STEPS);
  return reach || lengthOf(door.line) * REACH_STEPS;
}

/** The doors that the viewer's own characters stand next to, with no wall between. */
export function doorsInReach(view: View, map: GameMap): { door: Door; token: Token }[] {
  const own = tokensOn(view, map.id).filter(({ characterId }) => {
    const character = view.find<Characters>("character", characterId);
    return character !== undefined && controls(view.viewer, character);
  });
  return own.flatMap((token) =>
    map.doors
      .filter((door) => awayFrom(door.line, token) <= reachOn(map, door))
      .filter((door) => {
        const handle = towards(pointAlong(door.line, 0.5), token, 8 * SLACK);
        const others = { ...map, doors: map.doors.filter((other) => other !== door) };
        return !isBarred(barriersOf(view, others), token, handle);
      })
      .map((door) => ({ door, token })),
  );
}
