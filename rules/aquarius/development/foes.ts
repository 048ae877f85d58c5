import type { CharacterTemplate } from "@/rules/core/characters/template";
import { both } from "@/rules/core/localized";
import type { Sheet } from "../characters/sheet";
import { type Recipe, templateOf } from "./template";

const ORDINARY = {
  strength: 2,
  agility: 2,
  endurance: 2,
  education: 2,
  reasoning: 2,
  confidence: 2,
};

function foe(recipe: Recipe): CharacterTemplate<Sheet> {
  return templateOf({ ...recipe, npc: true, attributes: { ...ORDINARY, ...recipe.attributes } });
}

export const BYSTANDER = foe({
  id: "bystander",
  name: both("Bystander", "Прохожий"),
  blurb: both(
    "An ordinary person, to rename and edit",
    "Обычный человек: переименуйте и настройте",
  ),
  skills: {},
});

export const FOES: CharacterTemplate<Sheet>[] = [
  foe({
    id: "guard",
    name: both("Guard", "Охранник"),
    blurb: both("A pistol and a club", "Пистолет и дубинка"),
    skills: { shooting: 2, dodge: 1, "close-combat": 2, observation: 2 },
    weapons: { firearm: ["pm"], melee: ["club"] },
  }),
  foe({
    id: "gunman",
    name: both("Gunman", "Стрелок"),
    blurb: both("Quick with a TT", "Быстро стреляет из ТТ"),
    attributes: { agility: 3 },
    skills: { shooting: 3, dodge: 2, athletics: 2, driving: 1, observation: 2 },
    weapons: { firearm: ["tt"], melee: ["knife"] },
  }),
  foe({
    id: "thug",
    name: both("Thug", "Громила"),
    blurb: both("Strong, slow, with a knuckleduster", "Сильный, медленный, с кастетом"),
    attributes: { strength: 4, endurance: 3, education: 1, reasoning: 1 },
    skills: { boxing: 3, "close-combat": 2, intimidation: 3 },
    weapons: { melee: ["knuckleduster"] },
  }),
  foe({
    id: "courier",
    name: both("Courier", "Курьер"),
    blurb: both("Drives well, fights badly", "Хорошо водит, плохо дерётся"),
    attributes: { reasoning: 3 },
    skills: { driving: 3, riding: 1, dodge: 1, deception: 2 },
  }),
  foe({
    id: "mercenary",
    name: both("Mercenary", "Наёмник"),
    blurb: both("An AK, grenades and a vest", "Автомат, гранаты и бронежилет"),
    attributes: { strength: 3, agility: 3, endurance: 3 },
    skills: { shooting: 3, dodge: 3, athletics: 3, "close-combat": 3, observation: 2 },
    weapons: { firearm: ["ak47"], melee: ["knife"], grenade: ["defensive"] },
    armour: "vest",
  }),
  foe({
    id: "sniper",
    name: both("Sniper", "Снайпер"),
    blurb: both("An SVD, from far away", "СВД, издалека"),
    attributes: { agility: 3, reasoning: 3 },
    skills: { shooting: 4, stealth: 4, observation: 3, dodge: 1 },
    traits: ["sniper"],
    weapons: { firearm: ["svd"] },
  }),
  foe({
    id: "cultist",
    name: both("Cultist", "Сектант"),
    blurb: both("A knife and a little magic", "Нож и немного магии"),
    attributes: { confidence: 3 },
    skills: { "close-combat": 2, esoterics: 2, magic: 1, deception: 2 },
    weapons: { melee: ["knife"] },
  }),
  foe({
    id: "dog",
    size: "dog",
    name: both("Dog", "Пёс"),
    blurb: both("Fast, and hard to hit", "Быстрый, трудно попасть"),
    attributes: { strength: 3, agility: 4, education: 1, reasoning: 1 },
    skills: { boxing: 2, dodge: 2, athletics: 4, observation: 4 },
    weapons: { melee: ["teeth"] },
  }),
  foe({
    id: "revenant",
    name: both("Revenant", "Упырь"),
    blurb: both("Stronger than any living thing", "Сильнее любого из живых"),
    attributes: { strength: 7, agility: 3, endurance: 6, education: 1, confidence: 4 },
    skills: { boxing: 3, athletics: 2, stealth: 3, intimidation: 4 },
  }),
  BYSTANDER,
];
