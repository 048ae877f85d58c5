import type { Dice } from "@/rules/dice/dice";

/** A small seeded generator (xorshift), so that unscripted dice repeat from run to run. */
export function seededDice(seed: number): Dice {
  let state = Math.imul(seed + 1, 0x9e3779b1) || 1;
  return {
    roll(sides) {
      state ^= state << 13;
      state ^= state >>> 17;
      state ^= state << 5;
      return Math.floor(((state >>> 0) / 2 ** 32) * sides) + 1;
    },
  };
}

export class ScriptedDice implements Dice {
  /** Faces that are queued and not yet rolled. */
  queued: number[] = [];

  /** Without `fallback`, rolling past the script fails the test. */
  constructor(private readonly fallback?: Dice) {}

  next(...faces: (number | number[])[]): void {
    this.queued.push(...faces.flat());
  }

  roll(sides: number): number {
    const face = this.queued.shift() ?? this.fallback?.roll(sides);
    if (face === undefined) throw new Error(`A d${sides} was rolled that the test did not script`);
    if (face < 1 || face > sides) throw new Error(`A d${sides} cannot show ${face}`);
    return face;
  }
}

/** Faces for pools of `count` six-sided dice that add up to each of the totals. */
export function totals(count: number, wanted: number | number[]): number[] {
  return [wanted].flat().flatMap((total) => {
    if (total < count || total > 6 * count) throw new Error(`${count}d6 cannot total ${total}`);
    return Array.from({ length: count }, (_, index) => Math.floor((total + index) / count));
  });
}
