import { freePlaces, type Point } from "@/rules/core/map/geometry";

type Ground = Parameters<typeof freePlaces>[0];
type Search = Parameters<typeof freePlaces>[1];

/** Free places near a point. When both sides come at once, the party is left of it and foes right. */
export function placesBySide(
  map: Ground,
  characters: readonly { id: string; npc: boolean }[],
  { around, spacing, taken }: Search,
): (Point & { characterId: string })[] {
  const party = characters.filter(({ npc }) => !npc);
  const foes = characters.filter(({ npc }) => npc);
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
