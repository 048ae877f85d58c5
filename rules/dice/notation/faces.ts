import type { Spend } from "./distribution";
import type { Handful, Reroll } from "./expression";

/** One die, once its rerolls are over. */
export interface Faces {
  sides: number;
  /** The chance of each face, from 1. Null for a fair die. */
  chances: Float64Array | null;
}

export function isRerolled({ faces }: Reroll, face: number): boolean {
  return faces.some(({ from, to }) => face >= from && face <= to);
}

/** The lowest and the highest face up to `top` that a die can end on, if there is any. */
export function survivors(top: number, reroll: Reroll | null): { min: number; max: number } | null {
  if (!reroll || reroll.once) return { min: 1, max: top };
  const edges = [1, top, ...reroll.faces.flatMap(({ from, to }) => [from - 1, to + 1])];
  const left = edges.filter((face) => face >= 1 && face <= top && !isRerolled(reroll, face));
  return left.length === 0 ? null : { min: Math.min(...left), max: Math.max(...left) };
}

function scaled(weights: Float64Array): Float64Array {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return weights.map((weight) => weight / total);
}

export function facesOf({ sides, reroll }: Handful, spend: Spend): Faces {
  if (!reroll) return { sides, chances: null };
  spend(sides * (8 + reroll.faces.length));
  const stays = new Float64Array(sides).fill(1);
  for (const { from, to } of reroll.faces) stays.fill(0, from - 1, to);
  const again = reroll.once ? stays.reduce((rest, one) => rest - one, sides) / sides : 0;
  return { sides, chances: scaled(stays.map((one) => one + again)) };
}

export function topChance({ sides, chances }: Faces): number {
  return chances?.at(-1) ?? 1 / sides;
}

/** The die, given that it does not show its top face. */
export function belowTop({ sides, chances }: Faces): Faces {
  return { sides: sides - 1, chances: chances && scaled(chances.slice(0, -1)) };
}

export function upsideDown({ sides, chances }: Faces): Faces {
  return { sides, chances: chances && chances.toReversed() };
}

export function meanFace({ sides, chances }: Faces): number {
  return (
    chances?.reduce((mean, chance, index) => mean + chance * (index + 1), 0) ?? (sides + 1) / 2
  );
}

/** Makes the function that gives the chance of a face or a lower one. */
export function chanceUpTo({ sides, chances }: Faces): (face: number) => number {
  if (!chances) return (face) => face / sides;
  let sum = 0;
  const sums = chances.map((chance) => (sum += chance));
  return (face) => (sums[face - 1] ?? 0) / sum;
}
