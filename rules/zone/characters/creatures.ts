import { both } from "@/rules/core/localized";
import { type Recipe, templateOf } from "./template";

const RECIPES: Recipe[] = [
  {
    id: "blind-hound",
    name: both("Blind hound", "Слепая гончая"),
    blurb: both("Mindless. Hunts in packs, by ear.", "Неразумна. Охотится стаей, на слух."),
    scores: [12, 14, 10, 4, 12, 4],
    weapons: ["fangs"],
    mindless: true,
  },
  {
    id: "tusker",
    name: both("Tusker", "Секач"),
    blurb: both(
      "Mindless. One charge that knocks people flat.",
      "Неразумен. Один таран, сбивающий с ног.",
    ),
    scores: [18, 8, 18, 3, 8, 3],
    perks: ["thick-skull"],
    weapons: ["tusks"],
    mindless: true,
  },
  {
    id: "creeper",
    name: both("Creeper", "Ползун"),
    blurb: both(
      "Mindless. Drops from ceilings, and is hard to hit.",
      "Неразумен. Падает с потолка, и попасть в него трудно.",
    ),
    scores: [13, 18, 9, 5, 10, 2],
    perks: ["nimble"],
    weapons: ["claws"],
    mindless: true,
  },
  {
    id: "husk",
    name: both("Husk", "Пустоголовый"),
    blurb: both(
      "Mindless. Once a stalker; the hands still remember the gun.",
      "Неразумен. Бывший сталкер: руки ещё помнят оружие.",
    ),
    scores: [12, 6, 16, 3, 3, 3],
    weapons: ["sawn-off"],
    mindless: true,
  },
  {
    id: "shade",
    name: both("Shade", "Морок"),
    blurb: both(
      "Thinks. All but invisible until it strikes: add it hidden.",
      "Разумен. Почти невидим до удара: добавляйте скрытым.",
    ),
    scores: [16, 16, 14, 10, 12, 4],
    weapons: ["claws"],
  },
  {
    id: "whisperer",
    name: both("Whisperer", "Шептун"),
    blurb: both(
      "Thinks. Frail, and attacks the mind: ask for Wisdom.",
      "Разумен. Хил, но бьёт по рассудку: просите проверку Мудрости.",
    ),
    scores: [7, 8, 9, 17, 19, 14],
    weapons: [],
  },
  {
    id: "bandit",
    name: both("Bandit", "Бандит"),
    blurb: both("A pistol, a machete and no patience.", "Пистолет, мачете и никакого терпения."),
    scores: [12, 12, 11, 9, 8, 9],
    weapons: ["pm", "machete"],
  },
  {
    id: "patrolman",
    name: both("Patrolman", "Патрульный"),
    blurb: both(
      "A soldier of the cordon, with a rifle and a grenade.",
      "Солдат с кордона, при автомате и гранате.",
    ),
    scores: [13, 13, 13, 10, 10, 10],
    perks: ["marksman"],
    weapons: ["ak74", "knife"],
    grenades: 1,
  },
];

export const CREATURES = RECIPES.map((recipe) => templateOf(recipe, { npc: true }));

/** It is in no list: a new NPC starts from its sheet. */
export const ORDINARY = templateOf(
  {
    id: "ordinary",
    name: both("", ""),
    blurb: both("", ""),
    scores: [10, 10, 10, 10, 10, 10],
    weapons: [],
  },
  { npc: true },
);
