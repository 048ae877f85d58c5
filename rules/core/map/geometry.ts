export interface Point {
  x: number;
  y: number;
}

/** The side of a blank grid's square, in the map's own units. A picture's units are its pixels. */
export const SQUARE = 50;
export const WIDEST_MAP = 50_000;
export const MOST_MAPS = 200;
export const MOST_PINS = 200;

export function apart(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** To a tenth, so that a range band's edge is not lost to a fraction of a pixel. */
export function rounded(metres: number): number {
  return Math.round(metres * 10) / 10;
}

export function within({ width, height }: { width: number; height: number }, point: Point): Point {
  const clamp = (value: number, most: number): number => Math.min(most, Math.max(0, value));
  return { x: clamp(point.x, width), y: clamp(point.y, height) };
}

/** A character has one token on a map, so it is found without a search. */
export function tokenId(mapId: string, characterId: string): string {
  return `${mapId}:${characterId}`;
}
