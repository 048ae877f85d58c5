import type { QuietHours } from "@/db/schema/notices";

const DAY_MINUTES = 24 * 60;

function clockIn(timeZone: string): Intl.DateTimeFormat {
  return new Intl.DateTimeFormat("en", {
    timeZone,
    hourCycle: "h23",
    hour: "numeric",
    minute: "numeric",
  });
}

export function isTimeZone(name: string): boolean {
  try {
    clockIn(name);
    return true;
  } catch {
    return false;
  }
}

/** How many minutes are left of the quiet hours by the reader's own clock; 0 outside them. */
export function quietMinutesLeft({ from, to, timeZone }: QuietHours, now: Date): number {
  const [hour = 0, minute = 0] = clockIn(timeZone).format(now).split(":").map(Number);
  const sinceStart = (time: number): number => (time - from + DAY_MINUTES) % DAY_MINUTES;
  return Math.max(0, sinceStart(to) - sinceStart(hour * 60 + minute));
}
