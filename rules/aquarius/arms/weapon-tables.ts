import { both } from "@/rules/core/localized";
import { choice, integer, integers, optional, written } from "@/rules/core/rule-tables/fields";
import { defineRuleTable } from "@/rules/core/rule-tables/rule-table";

const KINDS = {
  gun: both("gun", "оружие"),
  pistol: both("pistol", "пистолет"),
  sniper: both("sniper rifle", "снайперская винтовка"),
};

type Firearm = [
  id: string,
  en: string,
  ru: string,
  keyof typeof KINDS,
  ranges: number[],
  damage: number,
  magazine: number,
  burst?: number[],
];

// prettier-ignore
const FIREARMS: Firearm[] = [
  ["ak47", "AK-47", "АК-47", "gun", [50, 100, 200, 400, 800], 8, 30, [4, 3]],
  ["pm", "PM", "ПМ", "pistol", [10, 20, 40, 80, 160], 5, 8],
  ["tt", "TT", "ТТ", "pistol", [12, 25, 50, 100, 200], 6, 8],
  ["uzi", "Uzi", "УЗИ", "gun", [20, 40, 80, 160, 320], 5, 32, [4, 2]],
  ["shotgun", "Double-barrelled shotgun", "Двустволка", "gun", [10, 20, 30, 40, 50], 9, 2],
  ["svd", "SVD", "СВД", "sniper", [100, 200, 400, 800, 1300], 10, 10],
  ["pkm", "PKM", "ПКМ", "gun", [75, 150, 300, 600, 1200], 9, 100, [6, 3]],
];

export const firearmTable = defineRuleTable({
  name: "weapons",
  title: both("Firearms", "Огнестрельное оружие"),
  rule: "shooting",
  columns: {
    ranges: written(
      { unit: "m" },
      integers(both("Range bands", "Точность"), {
        length: 5,
        min: 1,
        max: 10_000,
        ascending: true,
      }),
    ),
    damage: written({ unit: "d6" }, integer(both("Damage", "Повреждение"), 0, 100)),
    magazine: integer(both("Magazine", "Магазин"), 1, 1000),
    burst: optional(
      written(
        { partOfFirst: true },
        integers(both("Burst", "Очередь"), { length: 2, min: 1, max: 20 }),
      ),
    ),
    kind: optional(choice(both("Kind", "Тип"), KINDS)),
  },
  rows: FIREARMS.map(([id, en, ru, kind, ranges, damage, magazine, burst = null]) => ({
    id,
    name: both(en, ru),
    kind,
    ranges,
    damage,
    magazine,
    burst,
  })),
  book: { ak47: true },
  aliases: {
    ak47: ["АК", "АКМ", "AK", "AKM", "Автомат Калашникова", "Калашников", "Kalashnikov"],
    pm: ["Пистолет Макарова", "Макаров", "Makarov", "Makarov pistol"],
    tt: ["ТТ-33", "TT-33", "Пистолет ТТ", "Пистолет Токарева", "Токарев", "Tokarev"],
    shotgun: ["Двуствольное ружьё", "Охотничье ружьё"],
    svd: ["Винтовка Драгунова", "Dragunov"],
    pkm: ["ПК", "PK", "Пулемёт Калашникова"],
  },
});
export type FirearmTable = typeof firearmTable;

export const meleeTable = defineRuleTable({
  name: "melee",
  title: both("Melee weapons", "Оружие ближнего боя"),
  rule: "melee",
  columns: {
    bonus: written({ unit: "d6" }, integer(both("Damage bonus", "Бонус к повреждению"), -20, 50)),
    skill: choice(both("Skill", "Навык"), {
      boxing: both("Boxing", "Бокс"),
      "close-combat": both("Close combat", "Ближний бой"),
      fencing: both("Fencing", "Фехтование"),
    }),
  },
  rows: [
    { id: "fist", name: both("Fist", "Кулак"), bonus: 0, skill: "boxing" },
    { id: "knuckleduster", name: both("Knuckleduster", "Кастет"), bonus: 1, skill: "boxing" },
    { id: "knife", name: both("Knife", "Нож"), bonus: 2, skill: "close-combat" },
    { id: "club", name: both("Club", "Дубинка"), bonus: 2, skill: "close-combat" },
    { id: "axe", name: both("Axe", "Топор"), bonus: 4, skill: "close-combat" },
    { id: "sword", name: both("Sword", "Меч"), bonus: 4, skill: "fencing" },
    { id: "teeth", name: both("Teeth", "Зубы"), bonus: 0, skill: "boxing" },
  ],
  required: ["fist"],
});
export type MeleeTable = typeof meleeTable;

const BLAST = [1, 3, 5, 10, 20];

export const grenadeTable = defineRuleTable({
  name: "grenades",
  title: both("Grenades", "Гранаты"),
  rule: "grenade",
  columns: {
    radii: integers(both("Within, m", "В радиусе, м"), {
      length: 5,
      min: 1,
      max: 1000,
      ascending: true,
    }),
    damage: written(
      { unit: "d6" },
      integers(both("Damage", "Повреждение"), { length: 5, min: 0, max: 100 }),
    ),
  },
  rows: [
    {
      id: "offensive",
      name: both("Offensive grenade", "Наступательная граната"),
      radii: BLAST,
      damage: [12, 8, 5, 3, 0],
    },
    {
      id: "defensive",
      name: both("Defensive grenade", "Оборонительная граната"),
      radii: BLAST,
      damage: [14, 11, 8, 6, 3],
    },
  ],
});
export type GrenadeTable = typeof grenadeTable;

export const armourTable = defineRuleTable({
  name: "armour",
  title: both("Armour", "Броня"),
  rule: "shooting",
  columns: {
    dice: written(
      { unit: "d6" },
      integer(both("Damage dice stopped", "Поглощает кубиков"), 0, 100),
    ),
  },
  rows: [{ id: "vest", name: both("Vest", "Бронежилет"), dice: 3 }],
});
export type ArmourTable = typeof armourTable;
