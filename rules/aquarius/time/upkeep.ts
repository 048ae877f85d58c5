import { isDrained } from "../characters/figures";
import type { Sheet } from "../characters/sheet";
import { canAct } from "../wounds/ability";
import type { Timer } from "../wounds/condition";
import { starvesAt } from "./needs";

export function startTimer(now: number): Timer {
  return { since: now, last: now };
}

function tendWounds(sheet: Sheet, now: number): void {
  const fresh = sheet.wounds.filter(({ since }) => since === undefined);
  for (const wound of fresh) wound.since = now;
  const mortal = sheet.life === "alive" && sheet.wounds.some(({ row }) => row === "mortal");
  if (!mortal || fresh.length > 0) sheet.stable = false;
  sheet.dying = mortal && !sheet.stable ? (sheet.dying ?? startTimer(now)) : null;
}

function tendHealing(sheet: Sheet, now: number): void {
  const { life, dying, doomed, healingPausedAt: pausedAt } = sheet;
  if (life !== "alive" || dying || doomed || starvesAt(sheet) <= now) {
    sheet.healingPausedAt ??= now;
  } else if (pausedAt !== null) {
    for (const wound of sheet.wounds)
      wound.since = now - Math.max(0, pausedAt - (wound.since ?? now));
    sheet.healingPausedAt = null;
  }
}

function tendVigil(sheet: Sheet, now: number): void {
  const { without, vigilPausedAt: pausedAt } = sheet;
  if (without.sleep && !canAct(sheet)) {
    sheet.vigilPausedAt ??= now;
    return;
  }
  if (without.sleep && pausedAt !== null) {
    without.sleep.since += now - pausedAt;
    without.sleep.last += now - pausedAt;
  }
  sheet.vigilPausedAt = null;
}

function tendRest(sheet: Sheet, now: number): void {
  // Someone tired whom the GM has stopped counting sleeps it off unwatched.
  const resting = sheet.awareness === "asleep" || (sheet.fatigue > 0 && !sheet.without.sleep);
  const living = sheet.life !== "dead";
  sheet.restingSince = living && resting ? (sheet.restingSince ?? now) : null;
  sheet.recoveringSince = living && isDrained(sheet) ? (sheet.recoveringSince ?? now) : null;
}

export function endHazards(sheet: Sheet): void {
  sheet.without = { air: null, sleep: null, water: null, food: null };
  sheet.fire = null;
  sheet.acid = null;
  sheet.doomed = false;
}

/** Starts, pauses and stops a sheet's timers to match its state, however that came about. */
export function tend(sheet: Sheet, now: number): void {
  if (sheet.life === "dead") endHazards(sheet);
  tendWounds(sheet, now);
  tendHealing(sheet, now);
  tendVigil(sheet, now);
  tendRest(sheet, now);
}
