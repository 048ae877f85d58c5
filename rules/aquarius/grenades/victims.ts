import { z } from "zod";
import { apart, type Point, rounded, towards } from "@/rules/core/map/geometry";
import { idSchema } from "@/rules/core/schemas";
import type { View } from "@/rules/core/view";
import { figuresIn } from "../characters/figures";
import { coverOf, screenOf } from "../positions/bearing";
import type { Screen } from "../positions/between";
import { metresSchema } from "../positions/layout";
import { metresApart, type Place, placeOf, placeOnMap, planeIn } from "../positions/place";
import {
  areEngaged,
  correctedMetres,
  ELBOW_ROOM,
  nearestCorrected,
  type Plane,
  pointFrom,
  pointOf,
  startOf,
} from "../positions/plane";
import { fighterIn } from "../rounds/order";
import { blastRadius, scattered } from "./blast-geometry";
import type { Grenade } from "./grenade";
import { flightOf } from "./landing";

export const victimSchema = z.strictObject({
  characterId: idSchema,
  metres: metresSchema,
  cover: idSchema,
});
export type Victim = z.infer<typeof victimSchema>;

/**
 * Release 0.1.0 kept no place for a grenade off a map. It lies by where its target started, and
 * what has come between the two since is put down to the target if the target has moved.
 */
function presumedPlace(view: View, grenade: Grenade): Place {
  const { thrower, targetId, metres, scatter } = grenade;
  const { from, aim } = flightOf(view, grenade);
  if (targetId === null || aim.on !== "plane")
    return { on: aim.on, ...scattered(from, aim, scatter) };
  const plane = planeIn(view);
  const fled = !plane.stands[targetId] && !!fighterIn(view, targetId)?.tally?.moved;
  const target = fled ? towards(from, aim, metres) : startOf(plane, targetId);
  const origin = fled ? from : pointFrom({ ...plane, stands: {} }, thrower.id, targetId);
  return { on: "plane", ...scattered(origin, target, scatter) };
}

export function restingPlace(view: View, grenade: Grenade): Place {
  return placeOnMap(view, grenade.landing) ?? grenade.place ?? presumedPlace(view, grenade);
}

/** A fighter's point, or where a correction puts them: by the target, or beside someone. */
function standingPoint(plane: Plane, { thrower, targetId }: Grenade, id: string): Point {
  if (id === targetId) return pointOf(plane, id);
  if (targetId && (id === thrower.id || correctedMetres(plane, id, targetId) !== undefined)) {
    return pointFrom(plane, id, targetId);
  }
  const otherId = id === thrower.id ? undefined : nearestCorrected(plane, id);
  return otherId && areEngaged(plane, id, otherId)
    ? pointFrom(plane, id, otherId)
    : pointOf(plane, id);
}

/** Only the thrower, the target and whoever has come up to them stand on the line of the throw. */
function metresOffPlane(plane: Plane, grenade: Grenade, centre: Place, id: string): number {
  const ends = [grenade.thrower.id, grenade.targetId ?? grenade.thrower.id];
  const inLine = ends.some((end) => end === id || areEngaged(plane, id, end));
  const metres = apart(centre, standingPoint(plane, grenade, id));
  return rounded(Math.hypot(metres, inLine ? 0 : ELBOW_ROOM));
}

/** What the map puts between a grenade and someone. */
export function screenFrom(view: View, { landing }: Grenade, id: string): Screen | undefined {
  return placeOnMap(view, landing) ? screenOf(view, landing, id, false) : undefined;
}

/** Those within the blast as things stand, nearest first. On the plane, only those in the fight. */
export function victimsOf(view: View, grenade: Grenade): Victim[] {
  const centre = restingPlace(view, grenade);
  const plane = planeIn(view);
  const metresTo = (id: string): number => {
    if (centre.on === "plane") {
      const present = id === grenade.thrower.id || id === grenade.targetId || fighterIn(view, id);
      return present ? metresOffPlane(plane, grenade, centre, id) : Infinity;
    }
    const place = placeOf(view, id);
    return place.on === centre.on ? metresApart(centre, place) : Infinity;
  };
  return figuresIn(view)
    .filter(({ outward }) => outward.life !== "dead")
    .map(({ id }) => ({ characterId: id, metres: metresTo(id) }))
    .filter(({ metres }) => metres <= blastRadius(grenade.charge))
    .map((victim) => {
      const { characterId } = victim;
      const cover = screenFrom(view, grenade, characterId)?.cover ?? coverOf(view, characterId);
      return { ...victim, cover };
    })
    .sort((a, b) => a.metres - b.metres);
}
