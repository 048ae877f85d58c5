import { type Allegiance, stanceOf, STANCES } from "@/rules/core/characters/stance";
import {
  apart,
  beyond,
  freePlaces,
  type Point,
  type Search,
  towards,
  within,
} from "@/rules/core/map/geometry";

type Ground = Parameters<typeof freePlaces>[0];
type Placed = Allegiance & { id: string };

const SHIFTS = { friendly: -1, neutral: 0, hostile: 1 };

/** Free places near a point. Of several sides, the party is left of it and the foes right. */
export function placesBySide(
  map: Ground,
  characters: readonly Placed[],
  { around, spacing, taken, fits }: Search,
): (Point & { characterId: string })[] {
  const step = map.grid === null ? spacing : Math.ceil(spacing / map.grid) * map.grid;
  const occupied = [...taken];

  return STANCES.flatMap((stance) => {
    const side = characters.filter((character) => stanceOf(character) === stance);
    const rings = Math.ceil((Math.sqrt(side.length) - 1) / 2);
    const shift = side.length === characters.length ? 0 : (rings + 1) * step;
    const x = around.x + SHIFTS[stance] * shift;
    const free = freePlaces(map, { around: { x, y: around.y }, spacing, taken: occupied, fits });
    const places = side.map(({ id }) => ({ characterId: id, ...free.next().value }));
    occupied.push(...places);
    return places;
  });
}

/** A rank is no looser than this share of the distance between the sides. */
const RANK_SPACING = 1 / 8;

interface Ranks extends Search {
  /** Between the sides, in the map's units. */
  distance: number;
  /** A token of each side, if one is on the map already. */
  party: Point | undefined;
  foes: Point | undefined;
}

/**
 * Two ranks that face each other so far apart, and the neutral out of the line of fire. A side that
 * is on the map already stays.
 */
export function placesInRanks(
  map: Ground,
  characters: readonly Placed[],
  { around, spacing: loosest, taken, fits, distance, ...standing }: Ranks,
): (Point & { characterId: string })[] {
  const spacing = Math.min(loosest, distance * RANK_SPACING);
  const step = map.grid === null ? spacing : Math.ceil(spacing / map.grid) * map.grid;
  const middle = { x: map.width / 2, y: map.height / 2 };
  const facing = (point: Point): Point => within(map, towards(point, middle, distance));
  const left = Math.max(0, Math.min(around.x - distance / 2, map.width - distance - step));
  const party =
    standing.party ?? (standing.foes ? facing(standing.foes) : { x: left, y: around.y });
  const foes =
    standing.foes ?? (standing.party ? facing(party) : { x: left + distance, y: around.y });
  const occupied = [...taken];

  const between = towards(party, foes, apart(party, foes) / 2);
  const inRank = {
    friendly: (along: number) => beyond(foes, party, along, -90),
    neutral: (along: number) => beyond(party, between, distance / 2 + Math.abs(along), 90),
    hostile: (along: number) => beyond(party, foes, along, 90),
  };

  return STANCES.flatMap((stance) =>
    characters
      .filter((character) => stanceOf(character) === stance)
      .map(({ id }, index) => {
        const along = Math.ceil(index / 2) * step * (index % 2 === 0 ? -1 : 1);
        const own = inRank[stance](along);
        const place = freePlaces(map, { around: own, spacing, taken: occupied, fits }).next().value;
        occupied.push(place);
        return { characterId: id, ...place };
      }),
  );
}
