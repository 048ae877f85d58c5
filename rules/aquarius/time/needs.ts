import type { Sheet } from "../characters/sheet";
import { DAY, HOUR, MINUTE } from "./units";

export const NEEDS = ["air", "sleep", "water", "food"] as const;
export type Need = (typeof NEEDS)[number];

export const FULL_SLEEP = 8 * HOUR;

/** How long each point of Endurance lasts, and how often the checks come after that. */
export const NEED_TERMS = {
  air: { lasts: MINUTE / 2, every: MINUTE },
  sleep: { lasts: 10 * HOUR, every: HOUR },
  water: { lasts: DAY, every: DAY },
  food: { lasts: 3 * DAY, every: DAY },
} satisfies Record<Need, { lasts: number; every: number }>;

/** When the character can no longer go without; null unless they are marked. */
export function limitOf(sheet: Sheet, need: Need): number | null {
  const timer = sheet.without[need];
  return timer && timer.since + sheet.attributes.endurance * NEED_TERMS[need].lasts;
}

/** When hunger or thirst starts to hold up healing. */
export function starvesAt(sheet: Sheet): number {
  return Math.min(limitOf(sheet, "water") ?? Infinity, limitOf(sheet, "food") ?? Infinity);
}

export function sleepDifficulty(sheet: Sheet, now: number): number {
  const hoursAwake = (now - (sheet.without.sleep?.since ?? now)) / HOUR;
  return Math.floor(hoursAwake / Math.max(1, sheet.attributes.endurance));
}
