import { apart, beyond, type Point } from "@/rules/core/map/geometry";

/** A token as it is drawn, in pixels. */
export interface Disc extends Point {
  size: number;
  /** How wide a tap on it may be, and still be nearer to it than to any other. */
  reach: number;
}

/** A smaller token's initial could not be read. */
const SMALLEST_PX = 16;
/** The ring of a token's turn, and its wounds, lie outside it. */
export const HALO = 1.22;
const STEP_PX = 3;
const TURNS = [0, 30, -30, 60, -60, 90, -90, 120, -120, 150, -150, 180];

function nearest(point: Point, others: readonly Point[]): number {
  return others.reduce(
    (least, other) => (other === point ? least : Math.min(least, apart(point, other))),
    Infinity,
  );
}

/**
 * Keeps tokens off each other, at any zoom. One with a close neighbour shrinks, and when it can
 * shrink no more it is drawn at the nearest free place. The earlier ones keep theirs.
 */
export function spread<Place extends Point>(
  places: readonly Place[],
  widest: number,
): (Place & Disc)[] {
  const discs: (Place & Disc)[] = [];
  for (const place of places) {
    const size = Math.min(widest, Math.max(SMALLEST_PX, nearest(place, places) / HALO));
    const under = (point: Point): Disc | undefined =>
      discs.find((disc) => apart(point, disc) + 0.01 < (HALO * (size + disc.size)) / 2);
    const pusher = under(place);
    let free: Point | undefined = pusher ? undefined : place;
    for (let far = STEP_PX; !free; far += STEP_PX) {
      free = TURNS.map((turn) => beyond(pusher ?? place, place, far, turn)).find(
        (point) => !under(point),
      );
    }
    discs.push({ ...place, x: free.x, y: free.y, size, reach: 0 });
  }
  return discs.map((disc) => ({ ...disc, reach: nearest(disc, discs) }));
}
