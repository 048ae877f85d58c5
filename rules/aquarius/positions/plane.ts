import { apart, type Point, rounded, towards } from "@/rules/core/map/geometry";
import type { Layout } from "./layout";
import { FARTHEST, lineKey, REACH } from "./spot";

/** The ground of a fight with no map, in metres. The party starts at 0, and the rest along x. */
export interface Plane extends Layout {
  startsAcross: (characterId: string) => boolean;
}

/** A side shares one point, but its members are not in each other's arms. */
export const ELBOW_ROOM = 3;

export function startOf({ spots, metres, startsAcross }: Plane, id: string): Point {
  const off = spots[id]?.metres ?? metres;
  return { x: startsAcross(id) ? off : metres - off, y: 0 };
}

export function pointOf(plane: Plane, id: string): Point {
  const { x, y } = plane.stands[id] ?? startOf(plane, id);
  return { x, y };
}

/** Two of one side, and nothing has parted them: together if they help, opposed if they fight. */
export function areUnparted({ stands, spots, startsAcross }: Plane, a: string, b: string): boolean {
  const unplaced = (id: string): boolean => !stands[id] && (spots[id]?.metres ?? null) === null;
  return startsAcross(a) === startsAcross(b) && unplaced(a) && unplaced(b);
}

/** The distance that either of the two has put in place of the measured one. */
export function correctedMetres(
  { corrections }: Layout,
  a: string,
  b: string,
  mapId: string | null = null,
): number | undefined {
  return [corrections[lineKey(a, b)], corrections[lineKey(b, a)]]
    .flatMap((said) => (said?.mapId === mapId ? (said.metres ?? []) : []))
    .at(0);
}

function wentBy({ stands }: Plane, a: string, b: string): boolean {
  return stands[a]?.otherId === b || stands[b]?.otherId === a;
}

/** `a` went up to someone else who shares a point with `b`. */
function passedOver(plane: Plane, a: string, b: string): boolean {
  const otherId = plane.stands[a]?.otherId;
  return !!otherId && apart(pointOf(plane, otherId), pointOf(plane, b)) === 0;
}

export function metresOnPlane(plane: Plane, a: string, b: string): number {
  const corrected = correctedMetres(plane, a, b);
  if (corrected !== undefined) return corrected;
  if (areUnparted(plane, a, b)) return plane.metres;
  const crowded = !wentBy(plane, a, b) && (passedOver(plane, a, b) || passedOver(plane, b, a));
  const measured = rounded(apart(pointOf(plane, a), pointOf(plane, b)));
  return Math.min(FARTHEST, Math.max(measured, crowded ? ELBOW_ROOM : 0));
}

/** Whether one of the two has come up to the other. */
export function areEngaged(plane: Plane, a: string, b: string): boolean {
  const met = wentBy(plane, a, b) || correctedMetres(plane, a, b) !== undefined;
  return met && metresOnPlane(plane, a, b) <= REACH;
}

/** Where `id` would stand at some distance from `otherId`, staying on the line between them. */
export function pointFrom(
  plane: Plane,
  id: string,
  otherId: string,
  metres = metresOnPlane(plane, id, otherId),
): Point {
  const [own, other] = [pointOf(plane, id), pointOf(plane, otherId)];
  const rear = { x: own.x + (plane.startsAcross(id) ? 1 : -1), y: own.y };
  return towards(other, apart(own, other) > 0 ? own : rear, metres);
}

/** Whom a fighter has said that they are nearest to. */
export function nearestCorrected({ corrections }: Plane, id: string): string | undefined {
  return Object.values(corrections)
    .filter(({ from, metres, mapId }) => from === id && metres !== null && mapId === null)
    .sort((a, b) => (a.metres ?? 0) - (b.metres ?? 0) || (a.to < b.to ? -1 : 1))
    .at(0)?.to;
}

/** One who turns against an unparted comrade finds them where the other side starts. */
export function withOpposed(plane: Plane, id: string, otherId: string): Plane {
  if (!areUnparted(plane, id, otherId)) return plane;
  const across = { x: plane.startsAcross(id) ? 0 : plane.metres, y: 0, otherId: null };
  return { ...plane, stands: { ...plane.stands, [otherId]: across } };
}

/** The plane as `id` sets off: whoever had corrected their distance stays where they said. */
export function settledAround(plane: Plane, id: string): Plane {
  const stands = { ...plane.stands };
  for (const { from, to, metres, mapId } of Object.values(plane.corrections)) {
    if (to !== id || metres === null || mapId !== null) continue;
    // One that was stored both ways does not say who moved, and a player's character is likelier.
    if (plane.startsAcross(from) && plane.corrections[lineKey(id, from)]?.metres === metres)
      continue;
    stands[from] = { ...pointFrom(plane, from, id), otherId: id };
  }
  return { ...plane, stands };
}
