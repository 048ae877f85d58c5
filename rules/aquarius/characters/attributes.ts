import { both, type Localized } from "@/rules/core/localized";

export const ATTRIBUTES = [
  "strength",
  "agility",
  "endurance",
  "education",
  "reasoning",
  "confidence",
  "luck",
] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

export const ATTRIBUTE_NAMES: Record<Attribute, Localized> = {
  strength: both("Strength", "Сила"),
  agility: both("Agility", "Ловкость"),
  endurance: both("Endurance", "Выносливость"),
  education: both("Education", "Образование"),
  reasoning: both("Reasoning", "Мышление"),
  confidence: both("Confidence", "Уверенность"),
  luck: both("Luck", "Везение"),
};

/** The most that anyone may have, with the GM's leave. A person's own limit is a setting. */
export const HIGHEST_LEVEL = 20;

/** Where a new character starts. */
export const STARTING_ATTRIBUTES: Record<Attribute, number> = {
  strength: 1,
  agility: 1,
  endurance: 1,
  education: 1,
  reasoning: 1,
  confidence: 1,
  luck: 1,
};
