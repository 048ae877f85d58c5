import { both, type Localized } from "@/rules/core/localized";
import { type Attribute, ATTRIBUTE_NAMES, ATTRIBUTES } from "./attributes";

export const HIGHEST_TARGET = 100;
export const WIDEST_MODIFIER = 20;

export const KIND_NAMES = {
  carrying: both("Carrying", "Переноска тяжестей"),
  strike: both("Strike", "Удар"),
  block: both("Block", "Блок"),
  shot: both("Shooting", "Стрельба"),
  dodge: both("Dodge", "Уклонение"),
  grenade: both("Throwing", "Метание"),
  initiative: both("Initiative", "Инициатива"),
  acrobatics: both("Acrobatics", "Акробатика"),
  theft: both("Theft", "Воровство"),
  "weak-spot": both("Hitting a weak spot", "Удар в слабое место"),
  pain: both("Bearing pain", "Терпеть боль"),
  exertion: both("Exertion", "На пределе сил"),
  stun: both("Staying on your feet", "Устоять на ногах"),
  identify: both("Identifying", "Определение"),
  repair: both("Repair", "Починка"),
  healing: both("Healing", "Лечение"),
  spot: both("Spotting an ambush", "Заметить засаду"),
  mind: both("Guarding the mind", "Защита разума"),
  stress: both("Bearing stress", "Выдержка"),
  reflection: both("Reflection", "Размышление"),
  persuasion: both("Persuasion", "Убеждение"),
  prey: both("Escaping a monster’s notice", "Не стать добычей"),
} satisfies Record<string, Localized>;

/** A named kind of check, which a perk can affect. */
export type Kind = keyof typeof KIND_NAMES;

export const KINDS_OF: Record<Attribute, readonly Kind[]> = {
  strength: ["carrying", "strike", "block"],
  agility: ["acrobatics", "theft", "weak-spot", "shot", "dodge", "grenade", "initiative"],
  endurance: ["pain", "exertion", "stun"],
  intellect: ["identify", "repair", "healing", "spot"],
  wisdom: ["mind", "stress", "reflection"],
  charisma: ["persuasion", "prey"],
};

export const LUCK_ROLLS = ["luck-d20", "luck-d100"] as const;
type LuckRoll = (typeof LUCK_ROLLS)[number];

/** Anything that can be asked for: a bare attribute, a kind of check, or luck. */
export type Test = Attribute | Kind | LuckRoll;

export const TESTS: readonly Test[] = [
  ...ATTRIBUTES,
  ...Object.values(KINDS_OF).flat(),
  ...LUCK_ROLLS,
];

export const TEST_NAMES: Record<Test, Localized> = {
  ...ATTRIBUTE_NAMES,
  ...KIND_NAMES,
  "luck-d20": both("Luck, d20", "Удача, d20"),
  "luck-d100": both("Luck, d100", "Удача, d100"),
};

/** Null for luck, which takes no modifier. */
export function attributeOf(test: Test): Attribute | null {
  const governs = (attribute: Attribute): boolean =>
    attribute === test || KINDS_OF[attribute].some((kind) => kind === test);
  return ATTRIBUTES.find(governs) ?? null;
}

export function sidesOf(test: Test): number {
  return test === "luck-d100" ? 100 : 20;
}
