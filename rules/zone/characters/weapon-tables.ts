import { both, type Localized } from "@/rules/core/localized";
import { choice, integer, optional } from "@/rules/core/rule-tables/fields";
import { defineRuleTable } from "@/rules/core/rule-tables/rule-table";
import { MOST } from "./bounds";
import { MOST_HITS } from "./severity";

const CLASS_NAMES = {
  hands: both("Bare hands", "Голые руки"),
  tiny: both("Tiny blade", "Крошечный клинок"),
  medium: both("Medium melee weapon", "Среднее холодное"),
  heavy: both("Heavy melee weapon", "Тяжёлое холодное"),
  pistol: both("Pistol", "Пистолет"),
  "double-barrel": both("Sawn-off or double-barrel", "Обрез или двустволка"),
  shotgun: both("Shotgun", "Дробовик"),
  smg: both("Submachine gun", "Пистолет-пулемёт"),
  "assault-rifle": both("Assault rifle", "Автомат"),
  "machine-gun": both("Machine gun", "Пулемёт"),
  "sniper-rifle": both("Sniper rifle", "Снайперская винтовка"),
} satisfies Record<string, Localized>;

const ALLOWANCES = [
  ["hands", "strike", 1, 2],
  ["tiny", "strike", 1, 2],
  ["medium", "strike", 1, 1],
  ["heavy", "strike", 1, 1],
  ["pistol", "shot", 1, 2],
  ["double-barrel", "shot", 1, 2],
  ["shotgun", "shot", 1, 2],
  ["smg", "burst", 2, 3],
  ["assault-rifle", "burst", 3, 5],
  ["machine-gun", "burst", 5, 10],
  ["sniper-rifle", "shot", 1, 1],
] as const;

export const classTable = defineRuleTable({
  name: "weapon-classes",
  title: both("Weapon classes", "Классы оружия"),
  rule: "allowance",
  required: "all",
  book: Object.fromEntries(ALLOWANCES.map(([id]) => [id, true as const])),
  columns: {
    mode: choice(both("Attacks with", "Атакует"), {
      strike: both("strikes", "ударами"),
      shot: both("single shots", "одиночными"),
      burst: both("a burst", "очередью"),
    }),
    least: integer(both("At least", "Не меньше"), 1, MOST_HITS),
    most: integer(both("At most", "Не больше"), 1, MOST_HITS),
  },
  rows: ALLOWANCES.map(([id, mode, least, most]) => ({
    id,
    name: CLASS_NAMES[id],
    mode,
    least,
    most,
  })),
});
export type ClassTable = typeof classTable;

export const weaponTable = defineRuleTable({
  name: "weapons",
  title: both("Weapons", "Оружие"),
  rule: "ammunition",
  aliases: {
    pm: ["Пистолет Макарова", "Макаров", "Makarov", "Makarov pistol"],
    ak74: ["Автомат Калашникова", "Калашников", "Kalashnikov"],
    svd: ["Винтовка Драгунова", "Dragunov"],
    pkm: ["ПК", "PK", "Пулемёт Калашникова"],
  },
  columns: {
    class: choice(both("Class", "Класс"), CLASS_NAMES),
    magazine: optional(integer(both("Magazine", "Магазин"), 1, 500)),
    grams: integer(both("Weight, g", "Вес, г"), 0, MOST.grams),
  },
  rows: [
    { id: "knife", name: both("Knife", "Нож"), class: "tiny", magazine: null, grams: 300 },
    { id: "machete", name: both("Machete", "Мачете"), class: "medium", magazine: null, grams: 700 },
    {
      id: "sledgehammer",
      name: both("Sledgehammer", "Кувалда"),
      class: "heavy",
      magazine: null,
      grams: 5000,
    },
    { id: "pm", name: both("PM", "ПМ"), class: "pistol", magazine: 8, grams: 800 },
    {
      id: "sawn-off",
      name: both("Sawn-off", "Обрез"),
      class: "double-barrel",
      magazine: 2,
      grams: 2000,
    },
    {
      id: "pump",
      name: both("Pump shotgun", "Помповое ружьё"),
      class: "shotgun",
      magazine: 6,
      grams: 3400,
    },
    { id: "kedr", name: both("Kedr", "«Кедр»"), class: "smg", magazine: 20, grams: 1800 },
    { id: "ak74", name: both("AK-74", "АК-74"), class: "assault-rifle", magazine: 30, grams: 3600 },
    { id: "pkm", name: both("PKM", "ПКМ"), class: "machine-gun", magazine: 100, grams: 11000 },
    { id: "svd", name: both("SVD", "СВД"), class: "sniper-rifle", magazine: 10, grams: 4500 },
    { id: "fangs", name: both("Fangs", "Клыки"), class: "hands", magazine: null, grams: 0 },
    { id: "claws", name: both("Claws", "Когти"), class: "hands", magazine: null, grams: 0 },
    { id: "tusks", name: both("Tusks", "Бивни"), class: "heavy", magazine: null, grams: 0 },
  ],
});
export type WeaponTable = typeof weaponTable;
