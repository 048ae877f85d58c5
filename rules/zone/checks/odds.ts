import { both, type Localized } from "@/rules/core/localized";
import { rowsOf, settingsOf } from "@/rules/core/rule-tables/lookup";
import type { RowOf } from "@/rules/core/rule-tables/rule-table";
import type { View } from "@/rules/core/view";
import { sum } from "@/rules/dice/dice";
import { ATTRIBUTE_NAMES, modifierOf } from "../characters/attributes";
import type { Sheet } from "../characters/sheet";
import type { PerkTable } from "../characters/tables";
import { attributeOf, type Test } from "../characters/check-kinds";
import type { CheckSettings } from "./tables";

/** One labelled addend of a total. */
export interface Part {
  label: Localized;
  value: number;
  rule: string;
  /** The target that a perk offers in place of a higher one. */
  threshold?: number;
}

export const D20 = 20;
const CIRCUMSTANCES = both("Circumstances", "Обстоятельства");

function perksFor(view: View, sheet: Sheet, test: Test): RowOf<PerkTable>[] {
  return rowsOf<PerkTable>(view, "perks").filter(
    ({ id, check }) => check === test && sheet.perks.includes(id),
  );
}

export function partsFor(view: View, sheet: Sheet, test: Test, modifier = 0): Part[] {
  const attribute = attributeOf(test);
  if (!attribute) return [];
  const extras: Part[] = [
    ...perksFor(view, sheet, test).map(({ name, bonus, threshold }) => ({
      label: name,
      value: bonus,
      rule: "perks",
      threshold: threshold ?? undefined,
    })),
    { label: CIRCUMSTANCES, value: modifier, rule: "gm-ruling" },
  ];
  return [
    {
      label: ATTRIBUTE_NAMES[attribute],
      value: modifierOf(sheet.attributes[attribute]),
      rule: "modifier",
    },
    ...extras.filter(({ value, threshold }) => value !== 0 || threshold !== undefined),
  ];
}

export function bonusOf(parts: readonly Part[]): number {
  return sum(parts.map(({ value }) => value));
}

export function usualTarget(view: View, test: Test): number {
  const settings = settingsOf<CheckSettings>(view, "checks");
  if (test === "identify") return settings.identifyTarget;
  if (test === "spot") return settings.spotTarget;
  return test === "stun" ? settings.stunTarget : settings.usualTarget;
}

/** The lowest of the given target and the thresholds of the character's perks. */
export function targetFor(
  view: View,
  sheet: Sheet,
  test: Test,
  given = usualTarget(view, test),
): number {
  return Math.min(
    given,
    ...perksFor(view, sheet, test).flatMap(({ threshold }) => threshold ?? []),
  );
}

/** The chance that d20 + `bonus` meets the target. */
export function chanceToMeet(bonus: number, target: number): number {
  return Math.min(D20, Math.max(0, D20 + 1 + bonus - target)) / D20;
}

export interface Prospect {
  parts: Part[];
  /** Both are null for luck, which has no target. */
  target: number | null;
  chance: number | null;
}

export function prospectOf(
  view: View,
  sheet: Sheet,
  terms: { test: Test; modifier?: number; target?: number },
): Prospect {
  const parts = partsFor(view, sheet, terms.test, terms.modifier);
  if (!attributeOf(terms.test)) return { parts, target: null, chance: null };
  const target = targetFor(view, sheet, terms.test, terms.target);
  return { parts, target, chance: chanceToMeet(bonusOf(parts), target) };
}
