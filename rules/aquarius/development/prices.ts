import { findRow, settingsOf } from "@/rules/core/rule-tables/lookup";
import type { View } from "@/rules/core/view";
import { sum } from "@/rules/dice/dice";
import { RITUAL_PRICE } from "../supernatural/ritual-list";
import { ATTRIBUTES } from "../characters/attributes";
import type { Sheet } from "../characters/sheet";
import type { SkillRow, SkillTable } from "../characters/skill-table";
import type { CharacterSettings, TraitTable } from "../characters/tables";

export const ATTRIBUTE_PRICE = 5;
const POINT_PRICES: Record<SkillRow["grade"], number> = { simple: 1, hard: 2, "very-hard": 4 };
const NEW_SKILL_FACTOR = 5;

export function pointPrice({ grade }: SkillRow): number {
  return POINT_PRICES[grade];
}

/** In play, to go up from `level`. */
export function nextSkillPrice(row: SkillRow, level: number): number {
  return pointPrice(row) * (level === 0 ? NEW_SKILL_FACTOR : level);
}

export function nextAttributePrice(view: View, level: number): number {
  const { attributePriceRises } = settingsOf<CharacterSettings>(view, "characters");
  return ATTRIBUTE_PRICE * (attributePriceRises ? Math.max(1, level) : 1);
}

export type Purchases = Pick<Sheet, "attributes" | "skills" | "traits" | "ownTraits" | "rituals">;
export type Spending = Record<"attributes" | "skills" | "traits" | "rituals", number>;

/** What each part of a new character costs. */
export function spendingOn(view: View, build: Purchases): Spending {
  const skills = build.skills.map(({ skill, level }) => {
    const row = findRow<SkillTable>(view, "skills", skill);
    return row ? level * pointPrice(row) : 0;
  });
  const traits = build.traits.map((id) => findRow<TraitTable>(view, "traits", id)?.price ?? 0);
  return {
    attributes: ATTRIBUTE_PRICE * sum(ATTRIBUTES.map((id) => build.attributes[id] - 1)),
    skills: sum(skills),
    traits: sum(traits) + sum(build.ownTraits.map(({ price }) => price)),
    rituals: RITUAL_PRICE * build.rituals.length,
  };
}

/** Of the budget for a new character; below zero if it is overspent. */
export function xpLeft(view: View, build: Purchases): number {
  const { budget } = settingsOf<CharacterSettings>(view, "characters");
  return budget - sum(Object.values(spendingOn(view, build)));
}
