import { both } from "@/rules/core/localized";
import { integer, written } from "@/rules/core/rule-tables/fields";
import { defineSettings } from "@/rules/core/rule-tables/settings";
import { defineRuleTable } from "@/rules/core/rule-tables/rule-table";

export const fireTable = defineRuleTable({
  name: "fires",
  title: both("Fire and acid", "Огонь и кислота"),
  rule: "fire",
  columns: {
    least: written(
      { unit: "d6" },
      integer(both("Fewest dice a round", "Кубиков за раунд, от"), 1, 100),
    ),
    most: written(
      { unit: "d6" },
      integer(both("Most dice a round", "Кубиков за раунд, до"), 1, 100),
    ),
  },
  rows: [
    { id: "candle", name: both("Candle", "Свечка"), least: 2, most: 3 },
    { id: "bonfire", name: both("Bonfire", "Костёр"), least: 5, most: 8 },
    { id: "flamethrower", name: both("Flamethrower", "Огнемёт"), least: 20, most: 30 },
    { id: "firebox", name: both("Locomotive firebox", "Топка паровоза"), least: 50, most: 50 },
  ],
  book: { candle: true, bonfire: true, flamethrower: true, firebox: true },
});
export type FireTable = typeof fireTable;

export const timeSettings = defineSettings({
  name: "time",
  title: both("Time and hazards", "Время и опасности"),
  fields: {
    morning: integer(both("The hour of “until morning”", "Час, когда наступает утро"), 0, 23),
    metresPerFallDie: integer(
      both("Metres of fall for each die", "Метров падения на кубик"),
      1,
      50,
    ),
  },
  defaults: { morning: 8, metresPerFallDie: 5 },
  rules: { morning: "clock", metresPerFallDie: "fall" },
  book: ["metresPerFallDie"],
});
export type TimeSettings = typeof timeSettings;
