import { type Allegiance, facesParty } from "@/rules/core/characters/stance";
import { beyond, freePlaces, type Point, towards, within } from "@/rules/core/map/geometry";

type Ground = Parameters<typeof freePlaces>[0];
type Search = Parameters<typeof freePlaces>[1];

/** Free places near a point. When both sides come at once, the party is left of it and foes right. */
export function placesBySide(
  map: Ground,
  characters: readonly (Allegiance & { id: string })[],
  { around, spacing, taken }: Search,
): (Point & { characterId: string })[] {
  const party = characters.filter((character) => !facesParty(character));
  const foes = characters.filter(facesParty);
  const step = map.grid === null ? spacing : Math.ceil(spacing / map.grid) * map.grid;
  const occupied = [...taken];

  return [party, foes].flatMap((side) => {
    const rings = Math.ceil((Math.sqrt(side.length) - 1) / 2);
    const shift = side.length === characters.length ? 0 : (rings + 1) * step;
    const x = around.x + (side === party ? -shift : shift);
    const free = freePlaces(map, { around: { x, y: around.y }, spacing, taken: occupied });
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

/** Two ranks that face each other so far apart. A side that is on the map already stays. */
export function placesInRanks(
  map: Ground,
  characters: readonly (Allegiance & { id: string })[],
  { around, spacing: loosest, taken, distance, ...standing }: Ranks,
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

  return [false, true].flatMap((across) =>
    characters
      .filter((character) => facesParty(character) === across)
      .map(({ id }, index) => {
        const along = Math.ceil(index / 2) * step * (index % 2 === 0 ? -1 : 1);
        const own = across ? beyond(party, foes, along, 90) : beyond(foes, party, along, -90);
        const place = freePlaces(map, { around: own, spacing, taken: occupied }).next().value;
        occupied.push(place);
        return { characterId: id, ...place };
      }),
  );
}
