import type { Point } from "@/rules/core/map/geometry";
import type { View } from "@/rules/core/view";
import { type Place, placeOf, placeOnMap, planeIn } from "../positions/place";
import { pointFrom, pointOf } from "../positions/plane";
import { isQuarry, rideOf } from "../vehicles/lane";
import type { Grenades } from "./grenade";

/** The line of a throw on the road or the plane. */
export interface Flight {
  from: Point;
  aim: Place;
}

interface Throw {
  thrower: { id: string };
  targetId: string | null;
  metres: number;
}

/** At the target or, with none, so many metres towards the other side. */
export function flightOf(view: View, { thrower: { id }, targetId, metres }: Throw): Flight {
  const car = rideOf(view, id);
  const plane = planeIn(view);
  if (targetId === null) {
    const from = car ? placeOf(view, id) : pointOf(plane, id);
    const backwards = car ? isQuarry(car) : plane.startsAcross(id);
    const x = from.x + (backwards ? -metres : metres);
    return { from, aim: { on: car ? "road" : "plane", x, y: from.y } };
  }
  if (car && rideOf(view, targetId))
    return { from: placeOf(view, id), aim: placeOf(view, targetId) };
  return {
    from: pointFrom(plane, id, targetId),
    aim: { on: "plane", ...pointOf(plane, targetId) },
  };
}

/** Where the grenades that have yet to explode lie, as far as the viewer knows. */
export function liveLandings(view: View): Place[] {
  return view
    .all<Grenades>("grenade")
    .filter(({ live }) => live)
    .flatMap(({ landing, place }) => placeOnMap(view, landing) ?? place ?? []);
}
