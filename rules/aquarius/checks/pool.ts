import type { Localized } from "@/rules/core/localized";
import { refuse } from "@/rules/core/refusal";
import { findRow, getRow, settingsOf } from "@/rules/core/rule-tables/lookup";
import type { View } from "@/rules/core/view";
import { sum } from "@/rules/dice/dice";
import { chanceToReach } from "@/rules/dice/pool-odds";
import { type Attribute, ATTRIBUTE_NAMES } from "../characters/attributes";
import type { Sheet } from "../characters/sheet";
import type { SkillTable } from "../characters/skill-table";
import { findSkill, levelOf, skillName } from "../characters/skills";
import { pyramidIn, woundPenalty } from "../wounds/pyramid";
import type { CheckSettings } from "./tables";

/** Some dice of a pool, and where they came from. */
export interface Part {
  /** A name from the tables, or the code of the message `part.<code>`. */
  label: Localized | string;
  dice: number;
  /** The id of the rule that gives it. */
  rule: string;
  /** Shown as "Agility 3", where a modifier is shown with its sign. */
  base?: true;
  /** For the message, where the dice depend on a distance. */
  metres?: number;
}

export function base(label: Part["label"], dice: number, rule: string): Part {
  return { label, dice, rule, base: true };
}

/** A list, so that a modifier of nothing can be spread away. */
export function modifier(label: Part["label"], dice: number, rule: string): Part[] {
  return dice === 0 ? [] : [{ label, dice, rule }];
}

/** What is rolled: a skill, on its own attribute unless one is named, or an attribute alone. */
export interface Test {
  skill?: string | undefined;
  field?: string | null | undefined;
  attribute?: Attribute | undefined;
}

export function testName(view: View, { skill, field = null, attribute }: Test): Localized {
  if (skill !== undefined) return skillName(getRow<SkillTable>(view, "skills", skill), field);
  return ATTRIBUTE_NAMES[attribute ?? refuse("nothing-to-roll")];
}

/** A special skill cannot be rolled untrained. */
export function canRoll(view: View, sheet: Sheet, { skill, field }: Test): boolean {
  if (skill === undefined) return true;
  const row = findRow<SkillTable>(view, "skills", skill);
  return row !== undefined && (!row.special || levelOf(sheet, skill, field) > 0);
}

/** Wounds and fatigue, which weigh on every roll that the character makes. */
export function conditionParts(view: View, sheet: Sheet): Part[] {
  return [
    ...modifier("wounded", woundPenalty(pyramidIn(view), sheet.wounds), "wound-penalty"),
    ...modifier("tired", -sheet.fatigue, "sleep"),
  ];
}

/** Attribute, skill and condition. Whether the roll is allowed is `canRoll`'s question. */
export function poolFor(view: View, sheet: Sheet, test: Test): Part[] {
  const row = test.skill === undefined ? undefined : getRow<SkillTable>(view, "skills", test.skill);
  const attribute = test.attribute ?? row?.attribute ?? refuse("nothing-to-roll");
  const skill = row && findSkill(sheet, row.id, test.field);
  return [
    base(
      ATTRIBUTE_NAMES[attribute],
      sheet.attributes[attribute],
      skill || !row ? "check" : "untrained",
    ),
    ...(row && skill ? [base(skillName(row, skill.field), skill.level, "check")] : []),
    ...conditionParts(view, sheet),
  ];
}

/** As `poolFor`, refusing a special skill that the character lacks. */
export function requirePool(
  view: View,
  { name, sheet }: { name: string; sheet: Sheet },
  test: Test,
): Part[] {
  const parts = poolFor(view, sheet, test);
  if (!canRoll(view, sheet, test)) refuse("untrained", { name, skill: testName(view, test) });
  return parts;
}

export function diceIn(parts: readonly Part[]): number {
  return sum(parts.map(({ dice }) => dice));
}

/** The dice that a check rolls: every part added up, then clamped once. */
export function poolSize(view: View, parts: readonly Part[]): number {
  return Math.max(settingsOf<CheckSettings>(view, "checks").fewestDice, diceIn(parts));
}

/** The lowest total that succeeds against a difficulty. */
export function neededFor(view: View, difficulty: number): number {
  return settingsOf<CheckSettings>(view, "checks").meetingSucceeds ? difficulty : difficulty + 1;
}

export function chanceOf(view: View, parts: readonly Part[], difficulty: number): number {
  return chanceToReach(poolSize(view, parts), neededFor(view, difficulty));
}
