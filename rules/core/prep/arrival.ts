import { castOf } from "../characters/cast";
import { mapOnTable, positionOf, tokensOn } from "../map/distance";
import { apart, freePlaces, type Point, within } from "../map/geometry";
import { placeToken } from "../map/pieces";
import type { Transaction } from "../transaction";

const METRES_APART = 2;
/** So many tokens fit across a map with their names still legible. */
const MOST_ABREAST = 10;

function middleOf(points: Point[]): Point {
  const mean = (axis: keyof Point): number =>
    points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return { x: mean("x"), y: mean("y") };
}

/**
 * Stands foes on the table's map, so many metres from the party and towards the map's middle. If
 * the party is not on it or the distance does not fit, they stay off it, and that distance holds.
 */
export function placeFoes(tx: Transaction, foeIds: string[], metres: number): void {
  const { view } = tx;
  const map = mapOnTable(view);
  const cast = castOf(view);
  const party = cast.flatMap(({ id, npc }) => (npc ? [] : (positionOf(view, id) ?? [])));
  if (!map?.scale || party.length === 0) return;
  const from = middleOf(party);
  const angle = Math.atan2(map.height / 2 - from.y, map.width / 2 - from.x);
  const reach = metres / map.scale;
  const around = { x: from.x + reach * Math.cos(angle), y: from.y + reach * Math.sin(angle) };
  if (apart(around, within(map, around)) > 0) return;

  const spacing = Math.max(METRES_APART / map.scale, Math.min(reach / 4, map.width / MOST_ABREAST));
  // Stepping round a hidden token would show where it stands.
  const seen = new Set(cast.filter(({ hidden }) => !hidden).map(({ id }) => id));
  const taken = tokensOn(view, map.id).filter(
    (token) => !token.hidden && seen.has(token.characterId),
  );
  const free = freePlaces(map, { around, spacing, taken });
  for (const id of foeIds) placeToken(tx, map, id, free.next().value);
}
