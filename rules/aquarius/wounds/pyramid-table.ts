import { both } from "@/rules/core/localized";
import { integer, written } from "@/rules/core/rule-tables/fields";
import { defineRuleTable } from "@/rules/core/rule-tables/rule-table";

export const pyramidTable = defineRuleTable({
  name: "pyramid",
  title: both("Wound pyramid", "Пирамидка жизни"),
  rule: "wound",
  columns: {
    circles: integer(both("Circles", "Кружков"), 1, 8),
    exceeds: written(
      { exceeded: true },
      integer(both("Damage exceeds", "Повреждение больше"), 0, 600),
    ),
    penalty: integer(both("Penalty", "Модификатор"), -20, 0),
  },
  rows: [
    { id: "scratch", name: both("Scratch", "Царапина"), circles: 4, exceeds: 5, penalty: 0 },
    {
      id: "light",
      name: both("Light wound", "Лёгкое ранение"),
      circles: 3,
      exceeds: 15,
      penalty: -1,
    },
    {
      id: "heavy",
      name: both("Heavy wound", "Тяжёлое ранение"),
      circles: 2,
      exceeds: 25,
      penalty: -2,
    },
    {
      id: "mortal",
      name: both("Mortal wound", "Смертельное ранение"),
      circles: 1,
      exceeds: 35,
      penalty: -3,
    },
  ],
  book: {
    scratch: ["name", "circles", "penalty"],
    light: ["name", "penalty"],
    heavy: ["name"],
    mortal: ["name"],
  },
  aliases: {
    light: ["Лёгкая", "Лёгкая рана"],
    heavy: ["Тяжёлая", "Тяжёлая рана", "Serious", "Severe"],
    mortal: ["Смертельная", "Смертельная рана", "Deadly", "Lethal", "Fatal"],
  },
  required: "all",
});
export type PyramidTable = typeof pyramidTable;
