import { both } from "@/rules/core/localized";
import { refuse } from "@/rules/core/refusal";
import { settingsOf } from "@/rules/core/rule-tables/lookup";
import type { View } from "@/rules/core/view";
import type { Sheet } from "../characters/sheet";
import { bonusOf, chanceToMeet, D20, type Part, partsFor, targetFor } from "../checks/odds";
import type { FightSettings } from "../fight/tables";
import { type Arm, armOf } from "../characters/arms";

export interface Aim {
  weaponId: string | null;
  count: number;
  special?: boolean;
  modifier?: number;
}

export interface Volley {
  arm: Arm;
  /** The modifiers of each die. */
  dice: Part[][];
  /** The least that a die must reach, with or without a defence. */
  floor: number;
}

const BURST = both("Burst", "Очередь");

/** How many dice the weapon allows now. A short burst is allowed only to empty the magazine. */
export function allowanceOf({ least, most, magazine, loaded }: Arm): {
  least: number;
  most: number;
} {
  if (magazine === null) return { least, most };
  return { least: Math.min(least, loaded), most: Math.min(most, loaded) };
}

function requireAllowed(arm: Arm, { count, special }: Aim): void {
  const { name: weapon, least, most, loaded } = arm;
  if (arm.broken) refuse("weapon-broken", { weapon }, "conflict");
  if (!arm.ready) refuse("not-drawn", { weapon }, "conflict");
  if (special) {
    if (!arm.unarmed || count !== 1) refuse("special-attack");
    return;
  }
  if (count > most) refuse("allowance", { weapon, least, most });
  if (arm.magazine !== null && (count > loaded || loaded === 0))
    refuse("out-of-rounds", { weapon, loaded }, "conflict");
  if (count < allowanceOf(arm).least) refuse("allowance", { weapon, least, most });
}

export function volleyOf(view: View, sheet: Sheet, aim: Aim): Volley {
  const arm = armOf(view, sheet, aim.weaponId);
  requireAllowed(arm, aim);
  const { burstPenalty, lowestHit } = settingsOf<FightSettings>(view, "fights");
  const test = arm.mode === "strike" ? "strike" : "shot";
  const parts = partsFor(view, sheet, test, aim.modifier);
  const dice = Array.from({ length: aim.count }, (_, index) => {
    if (arm.mode !== "burst" || index === 0) return parts;
    return [
      ...parts,
      { label: BURST, value: burstPenalty === "growing" ? -index : -1, rule: "burst" },
    ];
  });
  return { arm, dice, floor: targetFor(view, sheet, test, lowestHit) };
}

/** The chance of at least one hit on a target that does not defend. */
export function chanceToHit({ dice, floor }: Volley): number {
  return (
    1 - dice.reduce((missing, parts) => missing * (1 - chanceToMeet(bonusOf(parts), floor)), 1)
  );
}

export type Guard = "dodge" | "block";

export function guardsAgainst(melee: boolean): Guard[] {
  return melee ? ["dodge", "block"] : ["dodge"];
}

/** For totals that would hit: the chance that a defence turns them all, and the hits to expect. */
export function defenceOdds(
  bonus: number,
  totals: readonly number[],
): { unhurt: number; hits: number } {
  const hits =
    totals.reduce((sum, total) => sum + Math.min(D20, Math.max(0, total - bonus)), 0) / D20;
  return { unhurt: chanceToMeet(bonus, Math.max(...totals) + 1), hits };
}

/** Dodging, unless a block has the higher modifier. */
export function bestGuard(view: View, sheet: Sheet, melee: boolean): Guard {
  const bonus = (guard: Guard): number => bonusOf(partsFor(view, sheet, guard));
  return melee && bonus("block") > bonus("dodge") ? "block" : "dodge";
}
