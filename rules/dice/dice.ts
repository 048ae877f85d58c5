/** The only source of chance in the rules. The server's comes from `node:crypto`. */
export interface Dice {
  /** One face, from 1 to `sides`. */
  roll(sides: number): number;
}

export function rollMany(dice: Dice, count: number, sides: number): number[] {
  return Array.from({ length: count }, () => dice.roll(sides));
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
