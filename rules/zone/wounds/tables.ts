import { both } from "@/rules/core/localized";
import { flag, integer } from "@/rules/core/rule-tables/fields";
import { defineSettings } from "@/rules/core/rule-tables/settings";
import { defineRuleTable } from "@/rules/core/rule-tables/rule-table";
import { INJURY_DIE } from "../characters/severity";

export const injuryTable = defineRuleTable({
  name: "injuries",
  title: both("The injury die", "Кубик повреждений"),
  rule: "injury",
  required: "all",
  book: { scratch: true, light: true, medium: true, heavy: true, mortal: true },
  columns: { upTo: integer(both("On a d10, up to", "На d10, до"), 0, INJURY_DIE) },
  rows: [
    { id: "scratch", name: both("Scratch", "Царапина"), upTo: 2 },
    { id: "light", name: both("Light wound", "Лёгкая рана"), upTo: 5 },
    { id: "medium", name: both("Medium wound", "Средняя рана"), upTo: 7 },
    { id: "heavy", name: both("Heavy wound", "Тяжёлая рана"), upTo: 9 },
    { id: "mortal", name: both("Mortal wound", "Смертельная рана"), upTo: 10 },
  ],
});
export type InjuryTable = typeof injuryTable;

export const woundSettings = defineSettings({
  name: "wounds",
  title: both("Wounds", "Ранения"),
  fields: {
    rollEveryHit: flag(
      both(
        "Roll the injury die for every hit without asking the GM",
        "Бросать кубик повреждений за каждое попадание, не спрашивая Мастера",
      ),
    ),
  },
  defaults: { rollEveryHit: false },
  rules: { rollEveryHit: "injury" },
});
