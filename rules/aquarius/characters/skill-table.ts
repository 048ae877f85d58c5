import { both } from "@/rules/core/localized";
import { choice, flag } from "@/rules/core/rule-tables/fields";
import { defineRuleTable, type RowOf } from "@/rules/core/rule-tables/rule-table";
import { type Attribute, ATTRIBUTE_NAMES } from "./attributes";

const GRADES = {
  simple: both("simple", "простой"),
  hard: both("hard", "сложный"),
  "very-hard": both("very hard", "очень сложный"),
};

/** Marks: H hard, V very hard, S special, B branched. */
const DEFAULTS: [Attribute, id: string, en: string, ru: string, marks?: string][] = [
  ["agility", "athletics", "Athletics", "Лёгкая атлетика"],
  ["agility", "boxing", "Boxing", "Бокс"],
  ["agility", "close-combat", "Close combat", "Ближний бой"],
  ["agility", "dodge", "Dodge", "Уклонение"],
  ["agility", "shooting", "Shooting", "Стрельба"],
  ["agility", "driving", "Driving", "Вождение"],
  ["agility", "riding", "Riding", "Верховая езда"],
  ["agility", "fencing", "Fencing", "Фехтование", "H"],
  ["agility", "martial-arts", "Martial arts", "Боевые искусства", "HSB"],
  ["agility", "stealth", "Stealth", "Скрытность"],
  ["agility", "lockpicking", "Lockpicking", "Взлом", "S"],
  ["education", "first-aid", "First aid", "Первая помощь"],
  ["education", "medicine", "Medicine", "Медицина", "HS"],
  ["education", "esoterics", "Esoterics", "Эзотерика", "HS"],
  ["education", "language", "Foreign language", "Иностранный язык", "SB"],
  ["education", "science", "Science", "Наука", "HSB"],
  ["education", "engineering", "Engineering", "Техника", "B"],
  ["education", "computers", "Computers", "Компьютеры"],
  ["education", "law", "Law", "Право"],
  ["reasoning", "drawing", "Drawing and printing", "Рисование/Полиграфия"],
  ["reasoning", "magic", "Magic", "Магия", "VS"],
  ["reasoning", "observation", "Observation", "Наблюдательность"],
  ["reasoning", "investigation", "Investigation", "Расследование"],
  ["confidence", "psychic", "Psychic power", "Экстрасенсорика", "VSB"],
  ["confidence", "persuasion", "Persuasion", "Убеждение"],
  ["confidence", "deception", "Deception", "Обман"],
  ["confidence", "intimidation", "Intimidation", "Запугивание"],
  ["strength", "weightlifting", "Weightlifting", "Тяжёлая атлетика"],
  ["endurance", "swimming", "Swimming", "Плавание"],
  ["endurance", "survival", "Survival", "Выживание"],
];

/** The skills that the game's text names. Other rules roll them by id. */
const NAMED = [
  ...["athletics", "boxing", "close-combat", "dodge", "shooting", "driving", "riding", "fencing"],
  ...["martial-arts", "first-aid", "medicine", "esoterics", "drawing", "magic", "psychic"],
];

function gradeOf(marks: string): keyof typeof GRADES {
  if (marks.includes("V")) return "very-hard";
  return marks.includes("H") ? "hard" : "simple";
}

export const skillTable = defineRuleTable({
  name: "skills",
  title: both("Skills", "Навыки"),
  rule: "creation",
  columns: {
    attribute: choice(both("Attribute", "Атрибут"), ATTRIBUTE_NAMES),
    grade: choice(both("Grade", "Сложность"), GRADES),
    special: flag(both("Special", "Специальный")),
    branched: flag(both("Branched", "Разветвлённый")),
  },
  rows: DEFAULTS.map(([attribute, id, en, ru, marks = ""]) => ({
    id,
    name: both(en, ru),
    attribute,
    grade: gradeOf(marks),
    special: marks.includes("S"),
    branched: marks.includes("B"),
  })),
  book: Object.fromEntries(NAMED.map((id) => [id, ["name"]])),
  required: NAMED,
});
export type SkillTable = typeof skillTable;
export type SkillRow = RowOf<SkillTable>;
