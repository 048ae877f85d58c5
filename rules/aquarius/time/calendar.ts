import { settingsOf } from "@/rules/core/rule-tables/lookup";
import type { View } from "@/rules/core/view";
import type { Clock } from "./clock";
import type { TimeSettings } from "./tables";
import { DAY, HOUR, MINUTE } from "./units";

export const YEAR = 365 * DAY;
export const LONGEST_SPAN = 100 * YEAR;

export function timeIn(view: View): number {
  return view.one<Clock>("clock").now;
}

export function dayOf(moment: number): number {
  return Math.floor(moment / DAY) + 1;
}

/** `23:41`, or `23:41:06` where the seconds are wanted. */
export function timeOfDay(moment: number, withSeconds = false): string {
  const parts = [(moment % DAY) / HOUR, (moment % HOUR) / MINUTE, moment % MINUTE];
  return parts
    .slice(0, withSeconds ? 3 : 2)
    .map((part) => String(Math.floor(part)).padStart(2, "0"))
    .join(":");
}

export function nextMidnight(moment: number): number {
  return dayOf(moment) * DAY;
}

export function nextMorning(view: View): number {
  const now = timeIn(view);
  const today = nextMidnight(now) - DAY + settingsOf<TimeSettings>(view, "time").morning * HOUR;
  return today > now ? today : today + DAY;
}
