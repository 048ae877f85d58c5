import type { Words } from "@/rules/core/words";
import { dayOf, timeOfDay } from "@/rules/aquarius/time/calendar";
import { DAY, HOUR, MINUTE } from "./units";

/** "Day 3 · 23:41" */
export function momentText(moment: number, { t }: Words, withSeconds = false): string {
  return t("time.moment", { day: dayOf(moment), time: timeOfDay(moment, withSeconds) });
}

/** "in 5 min", or "now" for what is due or overdue. */
export function whenText(seconds: number, words: Words): string {
  return seconds > 0
    ? words.t("time.dueIn", { span: spanText(seconds, words) })
    : words.t("time.dueNow");
}

/** The two largest units: "13 days 4 h", "1 min 30 s". */
export function spanText(seconds: number, { t }: Words): string {
  const units = [
    { unit: "days", count: Math.floor(seconds / DAY) },
    { unit: "hours", count: Math.floor((seconds % DAY) / HOUR) },
    { unit: "minutes", count: Math.floor((seconds % HOUR) / MINUTE) },
    { unit: "seconds", count: seconds % MINUTE },
  ] as const;
  const first = units.findIndex(({ count }) => count > 0);
  if (first < 0) return t("time.span.seconds", { count: 0 });
  return units
    .slice(first, first + 2)
    .filter(({ count }) => count > 0)
    .map(({ unit, count }) => t(`time.span.${unit}`, { count }))
    .join(" ");
}
