import type { Point } from "@/rules/core/map/geometry";

/** A piece and its name, in pixels. */
export interface Labelled extends Point {
  id: string;
  radius: number;
  /** Of its label. */
  width: number;
  /** It is only a line round its point, and the label stands on that line. */
  hollow?: boolean;
}

/** By its middle. */
export interface Box extends Point {
  width: number;
  height: number;
}

const LABEL_HEIGHT = 16;
const GAP = 3;
const FARTHER = [24, 36, 52];

function overlap(a: Box, b: Box): boolean {
  return (
    Math.abs(a.x - b.x) < (a.width + b.width) / 2 && Math.abs(a.y - b.y) < (a.height + b.height) / 2
  );
}

/** From a piece's middle to its label's, the best first: below, above, right and left. */
export function labelOffsets({ radius, width, hollow }: Labelled): [Point, ...Point[]] {
  if (hollow) {
    const onRing = (eighths: number): Point => ({
      x: Math.round(radius * Math.sin((eighths * Math.PI) / 4)),
      y: Math.round(-radius * Math.cos((eighths * Math.PI) / 4)),
    });
    return [onRing(0), ...[4, 1, 7, 3, 5, 2, 6].map(onRing)];
  }
  const down = radius + GAP + LABEL_HEIGHT / 2;
  const across = radius + GAP + width / 2;
  const beside: [Point, ...Point[]] = [
    { x: 0, y: down },
    { x: 0, y: -down },
    { x: across, y: 0 },
    { x: -across, y: 0 },
  ];
  // A bare point, such as where a grenade lies, may be under a token and its name.
  return radius > 0
    ? beside
    : [
        ...beside,
        ...FARTHER.flatMap((y) => [
          { x: 0, y: -y },
          { x: 0, y },
        ]),
      ];
}

/**
 * An offset for each label that can cover no piece, no other label and no control, and stay within `reach` of
 * x = 0. The earlier pieces choose first.
 */
export function placeLabels(
  pieces: readonly Labelled[],
  reach = Infinity,
  controls: readonly Box[] = [],
): Map<string, Point> {
  const taken = pieces
    .filter(({ hollow }) => !hollow)
    .map(({ x, y, radius }) => ({ x, y, width: 2 * radius, height: 2 * radius }))
    .concat(controls);
  const placed = new Map<string, Point>();
  for (const piece of pieces) {
    const boxAt = ({ x, y }: Point): Box => ({
      x: piece.x + x,
      y: piece.y + y,
      width: piece.width + GAP,
      height: LABEL_HEIGHT,
    });
    const free = labelOffsets(piece)
      .filter(({ x }) => x === 0 || Math.abs(piece.x + x) + piece.width / 2 <= reach)
      .find((at) => !taken.some((box) => overlap(box, boxAt(at))));
    if (!free) continue;
    placed.set(piece.id, free);
    taken.push(boxAt(free));
  }
  return placed;
}
