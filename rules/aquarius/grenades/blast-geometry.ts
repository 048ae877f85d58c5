import { beyond, type Point } from "@/rules/core/map/geometry";

export interface Charge {
  radii: number[];
  damage: number[];
}

/** How far a throw missed by, and the face of the die that says which way. */
export interface Scatter {
  off: number;
  direction: number;
}

/** Clockwise from straight on. */
function degreesOf({ direction }: Pick<Scatter, "direction">): number {
  return (direction - 1) * 60;
}

/** In metres from the place aimed at: y runs on, away from the thrower, and x to their right. */
export function landingPoint(scatter: Scatter | null): Point {
  if (!scatter) return { x: 0, y: 0 };
  const angle = (degreesOf(scatter) * Math.PI) / 180;
  return { x: scatter.off * Math.sin(angle), y: scatter.off * Math.cos(angle) };
}

/** Where a throw along a line comes down. `scale` is the metres in one of the line's units. */
export function scattered(from: Point, aim: Point, scatter: Scatter | null, scale = 1): Point {
  return scatter
    ? beyond(from, aim, scatter.off / scale, degreesOf(scatter))
    : { x: aim.x, y: aim.y };
}

/** A ring includes its outer edge. Beyond the last there is nothing. */
export function blastDice({ radii, damage }: Charge, metres: number): number {
  return damage[radii.findIndex((radius) => metres <= radius)] ?? 0;
}

/** The outermost ring that does any damage. */
export function blastRadius({ radii, damage }: Charge): number {
  return radii[damage.findLastIndex((dice) => dice > 0)] ?? 0;
}
