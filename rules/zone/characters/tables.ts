import { both } from "@/rules/core/localized";
import { choice, integer, integers, optional } from "@/rules/core/rule-tables/fields";
import { defineSettings } from "@/rules/core/rule-tables/settings";
import { defineRuleTable } from "@/rules/core/rule-tables/rule-table";
import { HIGHEST_TARGET, KIND_NAMES } from "./check-kinds";
import { HIGHEST_SCORE } from "./attributes";

export const perkTable = defineRuleTable({
  name: "perks",
  title: both("Perks", "Навыки"),
  rule: "perks",
  book: { charming: true, seasoned: true },
  columns: {
    check: choice(both("Kind of check", "Вид проверки"), KIND_NAMES),
    bonus: integer(both("Bonus", "Бонус"), -10, 10),
    threshold: optional(integer(both("Threshold", "Порог"), 0, HIGHEST_TARGET)),
  },
  rows: [
    {
      id: "charming",
      name: both("Charming", "Обаятельный"),
      check: "persuasion",
      bonus: 1,
      threshold: null,
    },
    {
      id: "seasoned",
      name: both("Seasoned stalker", "Опытный сталкер"),
      check: "identify",
      bonus: 0,
      threshold: 17,
    },
    {
      id: "marksman",
      name: both("Marksman", "Меткий стрелок"),
      check: "shot",
      bonus: 1,
      threshold: null,
    },
    {
      id: "field-medic",
      name: both("Field medic", "Полевой медик"),
      check: "healing",
      bonus: 2,
      threshold: null,
    },
    {
      id: "handy",
      name: both("Handy", "Золотые руки"),
      check: "repair",
      bonus: 2,
      threshold: null,
    },
    { id: "wary", name: both("Wary", "Чутьё на засады"), check: "spot", bonus: 0, threshold: 12 },
    {
      id: "thick-skull",
      name: both("Thick skull", "Крепкий лоб"),
      check: "stun",
      bonus: 2,
      threshold: null,
    },
    { id: "nimble", name: both("Nimble", "Вёрткий"), check: "dodge", bonus: 1, threshold: null },
  ],
});
export type PerkTable = typeof perkTable;

export const characterSettings = defineSettings({
  name: "characters",
  title: both("Characters", "Персонажи"),
  fields: {
    startingScores: integers(both("Starting scores", "Начальные значения"), {
      length: 6,
      min: 0,
      max: HIGHEST_SCORE,
    }),
    startingPerks: integer(both("Starting perks", "Навыков на старте"), 0, 10),
    spareMagazines: integer(
      both("Spare magazines with a new weapon", "Запасных магазинов к новому оружию"),
      0,
      10,
    ),
    kilosPerStrength: integer(
      both("Load for a point of Strength, kg", "Груз на единицу Силы, кг"),
      1,
      50,
    ),
    grenadeGrams: integer(both("Weight of a grenade, g", "Вес гранаты, г"), 0, 5000),
  },
  defaults: {
    startingScores: [15, 14, 13, 12, 10, 8],
    startingPerks: 2,
    spareMagazines: 2,
    kilosPerStrength: 3,
    grenadeGrams: 400,
  },
  rules: {
    startingScores: "modifier",
    startingPerks: "perks",
    spareMagazines: "ammunition",
    kilosPerStrength: "attributes",
    grenadeGrams: "grenade",
  },
});
export type CharacterSettings = typeof characterSettings;
