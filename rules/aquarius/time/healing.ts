import type { Condition, Wound } from "../wounds/condition";
import { hasRoom, type Tier, WOUND_ROWS } from "../wounds/pyramid";
import { WEEK } from "./units";

type Wounded = Pick<Condition, "wounds">;

export function stepOf({ burn }: Wound): number {
  return burn ? 4 * WEEK : 2 * WEEK;
}

function ripeAt(wound: Wound, now: number): number {
  return (wound.since ?? now) + stepOf(wound);
}

function tierBelow(pyramid: readonly Tier[], { row }: Wound): Tier | undefined {
  return pyramid[WOUND_ROWS.indexOf(row) - 1];
}

export function canEase(pyramid: readonly Tier[], { wounds }: Wounded, wound: Wound): boolean {
  const below = tierBelow(pyramid, wound);
  return !below || hasRoom(below, wounds);
}

/**
 * Makes each chosen wound one row lighter and restarts its clock, lightest first so that they make
 * room for each other. One whose row below is full stays. Returns the ids of those that eased.
 */
export function lighten(
  pyramid: readonly Tier[],
  sheet: Wounded,
  now: number,
  chosen: (wound: Wound) => boolean,
): string[] {
  const queue = sheet.wounds
    .filter(chosen)
    .sort(
      (a, b) =>
        WOUND_ROWS.indexOf(a.row) - WOUND_ROWS.indexOf(b.row) || ripeAt(a, now) - ripeAt(b, now),
    );
  const eased: string[] = [];
  for (const wound of queue) {
    if (!canEase(pyramid, sheet, wound)) continue;
    const { id, burn } = wound;
    const below = tierBelow(pyramid, wound);
    const lighter: Wound[] = below ? [{ id, burn, row: below.id, since: now }] : [];
    sheet.wounds = sheet.wounds.flatMap((each) => (each.id === id ? lighter : each));
    eased.push(id);
  }
  return eased;
}

/** When a wound next eases by itself; Infinity if there are none. */
export function nextEasing(pyramid: readonly Tier[], sheet: Wounded, now: number): number {
  const free = sheet.wounds.filter((wound) => canEase(pyramid, sheet, wound));
  return Math.max(now, Math.min(...free.map((wound) => ripeAt(wound, now))));
}

export function easeRipe(pyramid: readonly Tier[], sheet: Wounded, now: number): string[] {
  return lighten(pyramid, sheet, now, (wound) => ripeAt(wound, now) <= now);
}

/** When a doctor who began now would roll: in a week, or once the month after a failure is out. */
export function firstTreatmentAt(
  { treatableAt }: Pick<Condition, "treatableAt">,
  now: number,
): number {
  return Math.max(now + WEEK, treatableAt ?? 0);
}

/** A doctor's success. A burn needs two for each step. */
export function treat(pyramid: readonly Tier[], sheet: Wounded, now: number): string[] {
  const eased = lighten(pyramid, sheet, now, ({ burn, treated }) => !burn || treated === true);
  for (const wound of sheet.wounds) {
    if (wound.burn && !eased.includes(wound.id)) wound.treated = true;
  }
  return eased;
}

/** When each wound will next ease if left alone, waits for room included. */
export function easingTimes(
  pyramid: readonly Tier[],
  { wounds }: Wounded,
  now: number,
): Map<string, number> {
  const future = { wounds: wounds.map((wound) => ({ since: now, ...wound })) };
  const times = new Map<string, number>();
  for (let at = now; future.wounds.length > 0;) {
    at = nextEasing(pyramid, future, at);
    for (const id of easeRipe(pyramid, future, at)) times.set(id, times.get(id) ?? at);
  }
  return times;
}

/** What the dying, their helpers and their doctors all roll against. */
export function woundDifficulty({ wounds }: { wounds: readonly unknown[] }): number {
  return 3 * wounds.length;
}
