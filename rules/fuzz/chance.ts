import type { Dice } from "@/rules/dice/dice";

/** Seeded choices, so that a failing run can be played again. */
export class Chance implements Dice {
  private state: number;

  constructor(seed: number) {
    this.state = Math.imul(seed + 1, 0x9e3779b1) || 1;
  }

  /** From 0 up to but not including 1, by xorshift. */
  fraction(): number {
    this.state ^= this.state << 13;
    this.state ^= this.state >>> 17;
    this.state ^= this.state << 5;
    return (this.state >>> 0) / 2 ** 32;
  }

  roll(sides: number): number {
    return this.between(1, sides);
  }

  between(min: number, max: number): number {
    return min + Math.floor(this.fraction() * (max - min + 1));
  }

  happens(probability: number): boolean {
    return this.fraction() < probability;
  }

  pick<Item>(items: readonly Item[]): Item | undefined {
    return items[this.between(0, items.length - 1)];
  }

  weighted<Item>(items: readonly Item[], weightOf: (item: Item) => number): Item | undefined {
    const weights = items.map(weightOf);
    let left = this.fraction() * weights.reduce((total, weight) => total + weight, 0);
    return items.find((_, index) => (left -= weights[index] ?? 0) < 0);
  }

  /** Sixteen letters, the shape of the server's ids. */
  id(): string {
    return String.fromCharCode(...Array.from({ length: 16 }, () => this.between(97, 122)));
  }
}
