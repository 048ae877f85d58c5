import type { Position } from "@/rules/core/map/distance";
import { beyond, type Point } from "@/rules/core/map/geometry";
import type { View } from "@/rules/core/view";
import { liveLandings } from "../grenades/landing";
import { metresApart, type Place, placeOf, placeOnMap, planeIn } from "../positions/place";
import {
  metresOnPlane,
  nearestCorrected,
  pointFrom,
  pointOf,
  settledAround,
  withOpposed,
} from "../positions/plane";
import { FARTHEST } from "../positions/spot";

/** With neither `otherId` nor `to`, the move is aside. */
export interface Way {
  characterId: string;
  metres: number;
  /** Whom they close on or draw away from. */
  otherId?: string | undefined;
  away: boolean;
  /** Where on the map they go. */
  to?: Position | undefined;
  /** The turns on the way there. */
  via?: Point[];
}

const CLOSEST = 1;

/** Infinite while no grenade lies on that ground. */
export function metresFromGrenades(view: View, place: Place): number {
  const near = liveLandings(view).filter(({ on }) => on === place.on);
  return Math.min(...near.map((landing) => metresApart(landing, place)));
}

/** Across the line between the sides: away from a live grenade, or else farther out. */
function aside(view: View, { characterId, metres }: Way): Point {
  const plane = settledAround(planeIn(view), characterId);
  const otherId = nearestCorrected(plane, characterId);
  const start = otherId ? pointFrom(plane, characterId, otherId) : pointOf(plane, characterId);
  const behind = { x: start.x - 1, y: start.y };
  const outwards = start.y < 0 ? -90 : 90;
  const out = beyond(behind, start, metres, outwards);
  const back = beyond(behind, start, metres, -outwards);
  const safety = (point: Point): number => metresFromGrenades(view, { on: "plane", ...point });
  return safety(back) > safety(out) ? back : out;
}

function along(view: View, { characterId, metres, away }: Way, otherId: string): Point {
  const plane = withOpposed(settledAround(planeIn(view), characterId), characterId, otherId);
  const now = metresOnPlane(plane, characterId, otherId);
  const nearer = Math.max(Math.min(CLOSEST, now), now - metres);
  return pointFrom(plane, characterId, otherId, away ? Math.min(FARTHEST, now + metres) : nearer);
}

/**
 * Where a move ends. Null on a map with no place named, where the player drags the token; but a
 * move by someone who is off the map is made on the plane, where the two are measured.
 */
export function destinationOf(view: View, way: Way): Place | null {
  const { characterId, otherId, to } = way;
  if (to) return placeOnMap(view, to);
  const involved = otherId === undefined ? [characterId] : [characterId, otherId];
  if (involved.every((id) => placeOf(view, id).on === "map")) return null;
  return { on: "plane", ...(otherId === undefined ? aside(view, way) : along(view, way, otherId)) };
}
