import { both, type Localized } from "@/rules/core/localized";

export const ATTRIBUTES = [
  "strength",
  "agility",
  "endurance",
  "intellect",
  "wisdom",
  "charisma",
] as const;
export type Attribute = (typeof ATTRIBUTES)[number];
export type Scores = Record<Attribute, number>;

export const HIGHEST_SCORE = 25;

export const ATTRIBUTE_NAMES: Record<Attribute, Localized> = {
  strength: both("Strength", "Сила"),
  agility: both("Agility", "Ловкость"),
  endurance: both("Endurance", "Выносливость"),
  intellect: both("Intellect", "Интеллект"),
  wisdom: both("Wisdom", "Мудрость"),
  charisma: both("Charisma", "Обаяние"),
};

export function modifierOf(score: number): number {
  return Math.floor((score - 10) / 2);
}

/** Takes the scores in the order of `ATTRIBUTES`; a missing one is 10. */
export function scoresOf(list: readonly number[]): Scores {
  const [strength = 10, agility = 10, endurance = 10, intellect = 10, wisdom = 10, charisma = 10] =
    list;
  return { strength, agility, endurance, intellect, wisdom, charisma };
}
