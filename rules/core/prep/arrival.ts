import { castOf } from "../characters/cast";
import { mapOnTable, positionOf, tokensOn } from "../map/distance";
import { apart, freePlaces, type Point, within } from "../map/geometry";
import { placeToken } from "../map/pieces";
import type { Transaction } from "../transaction";
import type { GameMap } from "../map/records";
import { crossing, pointAlong, stopsFeet } from "../map/walls/barrier";
import { barriersOf } from "../map/walls/lookup";
import { roomToStand } from "../map/walls/standing";
import type { View } from "../view";

const METRES_APART = 2;
/** So many tokens fit across a map with their names still legible. */
const MOST_ABREAST = 10;
const MOST_NUDGES = 200;
const SHORT_OF_WALL = 0.9;
/** All the way round, in radians, the straightest first. */
const TURNS = Array.from({ length: 32 }, (_, n) => ((-1) ** n * Math.ceil(n / 2) * Math.PI) / 16);

function middleOf(points: Point[]): Point {
  const mean = (axis: keyof Point): number =>
    points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return { x: mean("x"), y: mean("y") };
}

/** Stepping round a hidden token would show where it stands. */
function openTokens(view: View, mapId: string): Point[] {
  const seen = new Set(castOf(view).flatMap(({ id, hidden }) => (hidden ? [] : id)));
  return tokensOn(view, mapId).filter((token) => !token.hidden && seen.has(token.characterId));
}

/** The place so far off, towards the map's middle; among walls, as far as any open way leads. */
function placeOff(view: View, map: GameMap, party: Point[], reach: number): Point | undefined {
  const barriers = barriersOf(view, map).filter(stopsFeet);
  const from = barriers.length > 0 ? middleOf(party.slice(0, 1)) : middleOf(party);
  const angle = Math.atan2(map.height / 2 - from.y, map.width / 2 - from.x);
  const ends = (barriers.length > 0 ? TURNS : [0]).map((turn) => ({
    x: from.x + reach * Math.cos(angle + turn),
    y: from.y + reach * Math.sin(angle + turn),
  }));
  return ends
    .map((end) => {
      const stops = barriers.flatMap(({ line }) => crossing(from, end, line) ?? []);
      const share = stops.reduce((least, stop) => Math.min(least, stop * SHORT_OF_WALL), 1);
      return { share, place: pointAlong([from.x, from.y, end.x, end.y], share) };
    })
    .filter(({ place }) => apart(place, within(map, place)) === 0)
    .sort((a, b) => b.share - a.share)[0]?.place;
}

/**
 * Stands foes on the table's map, so many metres from the party. If the party is not on it or the
 * distance does not fit, they stay off it, and that distance holds.
 */
export function placeFoes(tx: Transaction, foeIds: string[], metres: number): void {
  const { view } = tx;
  const map = mapOnTable(view);
  const party = castOf(view).flatMap(({ id, npc }) => (npc ? [] : (positionOf(view, id) ?? [])));
  if (!map?.scale || party.length === 0) return;
  const reach = metres / map.scale;
  const around = placeOff(view, map, party, reach);
  if (!around) return;

  const spacing = Math.max(METRES_APART / map.scale, Math.min(reach / 4, map.width / MOST_ABREAST));
  const fits = roomToStand(view, map);
  const free = freePlaces(map, { around, spacing, taken: openTokens(view, map.id), fits });
  for (const id of foeIds) placeToken(tx, map, id, free.next().value);
}

/** Stands someone where the GM had put them or, if a wall has been drawn there since, beside it. */
export function placeAsSaved(
  tx: Transaction,
  map: GameMap,
  characterId: string,
  saved: Point,
): void {
  const around = within(map, saved);
  const fits = roomToStand(tx.view, map);
  const search = { around, spacing: map.width / MOST_NUDGES, taken: [], fits };
  const place = fits(around, around) ? around : freePlaces(map, search).next().value;
  placeToken(tx, map, characterId, place);
}
