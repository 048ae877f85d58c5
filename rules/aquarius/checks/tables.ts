import { both } from "@/rules/core/localized";
import { flag, integer } from "@/rules/core/rule-tables/fields";
import { defineSettings } from "@/rules/core/rule-tables/settings";
import { defineRuleTable } from "@/rules/core/rule-tables/rule-table";

export const HIGHEST_DIFFICULTY = 1000;

export const difficultyTable = defineRuleTable({
  name: "difficulties",
  title: both("Difficulties", "Сложности"),
  rule: "check",
  columns: { difficulty: integer(both("Difficulty", "Сложность"), 0, HIGHEST_DIFFICULTY) },
  rows: [
    { id: "trivial", name: both("Trivial", "Пустяк"), difficulty: 5 },
    { id: "easy", name: both("Easy", "Легко"), difficulty: 10 },
    { id: "medium", name: both("Medium", "Средне"), difficulty: 15 },
    { id: "hard", name: both("Hard", "Трудно"), difficulty: 20 },
    { id: "very-hard", name: both("Very hard", "Очень трудно"), difficulty: 25 },
    { id: "heroic", name: both("Heroic", "Подвиг"), difficulty: 30 },
  ],
});
export type DifficultyTable = typeof difficultyTable;

export const checkSettings = defineSettings({
  name: "checks",
  title: both("Checks", "Проверки"),
  fields: {
    meetingSucceeds: flag(
      both("Meeting the difficulty succeeds", "Равенство со сложностью — успех"),
    ),
    fewestDice: integer(
      both("Fewest dice in a check", "Наименьшее число кубиков в проверке"),
      0,
      5,
    ),
  },
  defaults: { meetingSucceeds: true, fewestDice: 1 },
  rules: { meetingSucceeds: "check", fewestDice: "pool-size" },
});
export type CheckSettings = typeof checkSettings;
