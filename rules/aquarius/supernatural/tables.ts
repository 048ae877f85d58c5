import { both } from "@/rules/core/localized";
import { integer } from "@/rules/core/rule-tables/fields";
import { defineSettings } from "@/rules/core/rule-tables/settings";
import { defineRuleTable } from "@/rules/core/rule-tables/rule-table";
import { HIGHEST_DIFFICULTY } from "../checks/tables";
import { EASIEST_PRAYER } from "./pools";

const DIFFICULTY = both("Difficulty", "Сложность");

export const prayerTable = defineRuleTable({
  name: "prayers",
  title: both("Prayers", "Молитвы"),
  rule: "prayer",
  columns: { difficulty: integer(DIFFICULTY, EASIEST_PRAYER, HIGHEST_DIFFICULTY) },
  rows: [
    { id: "look-away", name: both("An enemy looks away", "Враг отводит взгляд"), difficulty: 20 },
    {
      id: "banish",
      name: both("Help to banish a spirit", "Помощь в изгнании духа"),
      difficulty: 25,
    },
    { id: "lightning", name: both("Lightning", "Молния"), difficulty: 35 },
    { id: "angel", name: both("An angel", "Ангел"), difficulty: 45 },
  ],
  book: { "look-away": ["name"], banish: ["name"], lightning: ["name"], angel: ["name"] },
});
export type PrayerTable = typeof prayerTable;

export const reachTable = defineRuleTable({
  name: "telepathy-reach",
  title: both("Telepathy: open contact", "Телепатия: открытый контакт"),
  rule: "telepathy",
  columns: { difficulty: integer(DIFFICULTY, 0, HIGHEST_DIFFICULTY) },
  rows: [
    { id: "touch", name: both("By touch", "Касанием"), difficulty: 5 },
    { id: "sight", name: both("In sight", "На виду"), difficulty: 10 },
    { id: "city", name: both("In the same city", "В том же городе"), difficulty: 20 },
    { id: "anywhere", name: both("Anywhere", "Где угодно"), difficulty: 30 },
  ],
});
export type ReachTable = typeof reachTable;

export const effectTable = defineRuleTable({
  name: "telepathy-effects",
  title: both("Telepathy: effects", "Телепатия: воздействия"),
  rule: "telepathy",
  columns: { difficulty: integer(DIFFICULTY, 0, HIGHEST_DIFFICULTY) },
  rows: [
    { id: "emotions", name: both("Emotions", "Эмоции"), difficulty: 10 },
    { id: "thoughts", name: both("Surface thoughts", "Текущие мысли"), difficulty: 15 },
    { id: "memories", name: both("Memories", "Воспоминания"), difficulty: 20 },
    { id: "suggestion", name: both("Suggestion", "Внушение"), difficulty: 25 },
    { id: "alter-memory", name: both("Altering memory", "Подмена памяти"), difficulty: 30 },
    { id: "control", name: both("Control", "Подчинение"), difficulty: 35 },
  ],
});
export type EffectTable = typeof effectTable;

export const telepathySettings = defineSettings({
  name: "telepathy",
  title: both("Telepathy", "Телепатия"),
  fields: {
    contactMinutes: integer(
      both("Game minutes until a contact fades", "Через сколько игровых минут гаснет контакт"),
      1,
      1440,
    ),
  },
  defaults: { contactMinutes: 60 },
  rules: { contactMinutes: "telepathy" },
});
