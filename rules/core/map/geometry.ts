export interface Point {
  x: number;
  y: number;
}

/** The side of a blank grid's square, in the map's own units. A picture's units are its pixels. */
export const SQUARE = 50;
export const WIDEST_MAP = 50_000;
export const MOST_MAPS = 200;
export const MOST_PINS = 200;
/** Tokens in one command. */
export const MOST_PLACED = 200;

export function apart(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** The point so far from `to`, turned clockwise from the line that runs from `from` to it. */
export function beyond(from: Point, to: Point, distance: number, degrees = 0): Point {
  const angle = Math.atan2(to.y - from.y, to.x - from.x) + (degrees * Math.PI) / 180;
  return { x: to.x + distance * Math.cos(angle), y: to.y + distance * Math.sin(angle) };
}

/** The point so far from `from`, on the way to `to`. */
export function towards(from: Point, to: Point, distance: number): Point {
  return beyond(to, from, -distance);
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

const WIDEST_SEARCH = 20;

export interface Search {
  around: Point;
  spacing: number;
  taken: readonly Point[];
  /** Whether the walls let someone who is meant to stand at `around` stand at `place`. */
  fits?: (around: Point, place: Point) => boolean;
}

/** Places for new tokens, in widening squares round a point; then that point, however crowded. */
export function* freePlaces(
  map: { width: number; height: number; grid: number | null },
  { around, spacing, taken, fits = () => true }: Search,
): Generator<Point, never> {
  const { grid } = map;
  const step = grid === null ? spacing : Math.ceil(spacing / grid) * grid;
  const middle = (value: number): number =>
    grid === null ? value : (Math.floor(value / grid) + 0.5) * grid;
  const centre = within(map, { x: middle(around.x), y: middle(around.y) });
  let first: Point | undefined;
  for (let ring = 0; ring <= WIDEST_SEARCH; ring++) {
    for (let row = -ring; row <= ring; row++) {
      for (let column = -ring; column <= ring; column += Math.abs(row) === ring ? 1 : 2 * ring) {
        const place = { x: centre.x + column * step, y: centre.y + row * step };
        const free = taken.every((other) => apart(place, other) >= step / 2);
        if (!free || apart(place, within(map, place)) > 0 || !fits(around, place)) continue;
        first ??= place;
        yield place;
      }
    }
  }
  for (;;) yield fits(around, centre) ? centre : (first ?? within(map, around));
}
