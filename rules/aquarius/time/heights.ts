import { settingsOf } from "@/rules/core/rule-tables/lookup";
import type { View } from "@/rules/core/view";
import type { TimeSettings } from "./tables";

export const JUMPS = ["long", "long-running", "high", "high-running"] as const;
export type Jump = (typeof JUMPS)[number];

export const PER_METRE: Record<Jump, number> = {
  long: 5,
  "long-running": 4,
  high: 20,
  "high-running": 15,
};

export const LONGEST_JUMP = 50;
export const LONGEST_FALL = 1000;

export function jumpDifficulty(jump: Jump, metres: number): number {
  // In whole centimetres, because 1.1 × 20 is a hair over 22 in floating point.
  return Math.ceil((Math.round(metres * 100) * PER_METRE[jump]) / 100);
}

export function fallDice(view: View, metres: number): number {
  return Math.floor(metres / settingsOf<TimeSettings>(view, "time").metresPerFallDie);
}
