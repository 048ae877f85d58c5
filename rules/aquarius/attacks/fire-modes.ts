import type { RowOf } from "@/rules/core/rule-tables/rule-table";
import type { Gear, Weapon } from "../characters/gear";
import type { FirearmTable } from "../arms/weapon-tables";

export type Firearm = RowOf<FirearmTable>;

export const FIRE_MODES = ["single", "burst", "auto", "pair"] as const;
export type FireMode = (typeof FIRE_MODES)[number];

export interface Volley {
  /** From each weapon that fires. */
  rounds: number;
  bullets: number;
  toHit: number;
  damage: number;
  rule: string;
}

const VOLLEYS = {
  single: () => ({ rounds: 1, bullets: 1, toHit: 0, damage: 0, rule: "shooting" }),
  burst: (fired, landed) => ({
    rounds: fired,
    bullets: landed,
    toHit: 0,
    damage: 0,
    rule: "burst",
  }),
  auto: (fired, landed) => ({
    rounds: 2 * fired,
    bullets: landed + 1,
    toHit: -2,
    damage: 2,
    rule: "full-auto",
  }),
  pair: () => ({ rounds: 1, bullets: 2, toHit: -1, damage: 0, rule: "two-pistols" }),
} satisfies Record<FireMode, (fired: number, landed: number) => Volley>;

export function volleyOf({ burst }: Firearm, mode: FireMode): Volley {
  const [fired = 1, landed = 1] = burst ?? [];
  return VOLLEYS[mode](fired, landed);
}

/** The fullest other pistol of the same make. */
export function twinOf({ weapons }: Gear, weapon: Weapon, { kind }: Firearm): Weapon | undefined {
  if (kind !== "pistol") return undefined;
  const same = weapons.filter(
    ({ id, type, row }) => id !== weapon.id && type === "firearm" && row === weapon.row,
  );
  return same.sort((a, b) => b.rounds - a.rounds)[0];
}

export function modesOf(gear: Gear, weapon: Weapon, firearm: Firearm): FireMode[] {
  const rapid = firearm.burst !== null;
  const has = { single: true, burst: rapid, auto: rapid, pair: !!twinOf(gear, weapon, firearm) };
  return FIRE_MODES.filter((mode) => has[mode]);
}

const RANGE_DICE = [0, -1, -2, -4, -8];

/** Undefined beyond the last band. */
export function rangeDice({ ranges }: Firearm, metres: number): number | undefined {
  return RANGE_DICE[ranges.findIndex((bound) => metres <= bound)];
}
