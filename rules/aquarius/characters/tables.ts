import { both } from "@/rules/core/localized";
import { flag, integer, words } from "@/rules/core/rule-tables/fields";
import { defineSettings } from "@/rules/core/rule-tables/settings";
import { defineRuleTable } from "@/rules/core/rule-tables/rule-table";
import { HIGHEST_LEVEL } from "./attributes";
import { RULED_TRAITS } from "./traits";

export const traitTable = defineRuleTable({
  name: "traits",
  title: both("Traits", "Особенности"),
  rule: "traits",
  columns: {
    price: integer(both("Price", "Цена"), -100, 100),
    effect: words(both("Effect", "Действие")),
  },
  rows: [
    {
      id: "sniper",
      name: both("Sniper", "Снайпер"),
      price: 5,
      effect: both(
        "With a sniper rifle, no penalty for small targets or aimed shots.",
        "Со снайперской винтовкой нет штрафов за малую цель и прицельный выстрел.",
      ),
    },
    {
      id: "blessed",
      name: both("Blessed", "ББ"),
      price: 15,
      effect: both("Confidence counts twice in a prayer.", "В молитве Уверенность удваивается."),
    },
    {
      id: "believer",
      name: both("Believer", "Верующий"),
      price: 0,
      effect: both("Can pray for help.", "Может молиться о помощи."),
    },
    {
      id: "uncontrolled",
      name: both("Uncontrolled psychic", "Неуправляемый дар"),
      price: 0,
      effect: both(
        "+2 dice to psychic powers, which may break loose under stress.",
        "+2 кубика к экстрасенсорике, но под стрессом дар может сорваться.",
      ),
    },
  ],
  book: { sniper: ["name"], blessed: ["name"], believer: ["name"] },
  required: RULED_TRAITS,
});
export type TraitTable = typeof traitTable;

export const characterSettings = defineSettings({
  name: "characters",
  title: both("Characters", "Персонажи"),
  fields: {
    budget: integer(both("Xp for a new character", "Плюшек на нового персонажа"), 0, 1000),
    levelCap: integer(
      both("Highest attribute or skill", "Предел атрибута и навыка"),
      1,
      HIGHEST_LEVEL,
    ),
    attributePriceRises: flag(
      both("In play, an attribute costs 5 × its level", "В игре атрибут стоит 5 × его значение"),
    ),
  },
  defaults: { budget: 100, levelCap: 5, attributePriceRises: false },
  rules: { budget: "creation", levelCap: "creation", attributePriceRises: "advancement" },
  book: ["levelCap", "attributePriceRises"],
});
export type CharacterSettings = typeof characterSettings;
