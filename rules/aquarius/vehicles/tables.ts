import { both } from "@/rules/core/localized";
import { choice, integer, optional, written } from "@/rules/core/rule-tables/fields";
import { defineSettings } from "@/rules/core/rule-tables/settings";
import { defineRuleTable, type RowOf } from "@/rules/core/rule-tables/rule-table";
import { FASTEST, RAM } from "./figures";

const KINDS = {
  car: both("car", "автомобиль"),
  lorry: both("lorry", "грузовик"),
  motorcycle: both("motorcycle", "мотоцикл"),
  horse: both("horse", "лошадь"),
};
export type VehicleKind = keyof typeof KINDS;

type VehicleRow = [string, string, string, VehicleKind, number, number, number];

const VEHICLES: VehicleRow[] = [
  ["small-car", "Small car", "Малолитражка", "car", 0, 80, 150],
  ["fast-car", "Fast car", "Спорткар", "car", 1, 120, 220],
  ["off-roader", "Off-roader", "Внедорожник", "car", -1, 70, 120],
  ["lorry", "Lorry", "Грузовик", "lorry", -2, 60, 90],
  ["motorcycle", "Motorcycle", "Мотоцикл", "motorcycle", 2, 90, 170],
  ["horse", "Horse", "Лошадь", "horse", 2, 20, 50],
];

export const vehicleTable = defineRuleTable({
  name: "vehicles",
  title: both("Vehicles", "Транспорт"),
  rule: "manoeuvre",
  columns: {
    handling: integer(both("Handling", "Манёвренность"), -20, 20),
    average: written(
      { unit: "km/h" },
      integer(both("Average speed", "Средняя скорость"), 1, FASTEST),
    ),
    maximum: written(
      { unit: "km/h" },
      integer(both("Maximum speed", "Максимальная скорость"), 1, FASTEST),
    ),
    kind: optional(choice(both("Kind", "Тип"), KINDS)),
  },
  rows: VEHICLES.map(([id, en, ru, kind, handling, average, maximum]) => ({
    id,
    name: both(en, ru),
    kind,
    handling,
    average,
    maximum,
  })),
});
export type VehicleTable = typeof vehicleTable;
export type Vehicle = RowOf<VehicleTable>;

type ManoeuvreRow = [string, string, string, difficulty: number, safe: number, gain?: number];

const MANOEUVRES: ManoeuvreRow[] = [
  ["speed-up", "Speed up", "Разгон", 10, 70, 20],
  ["overtake", "Overtake", "Обгон", 10, 80],
  ["turn", "Right-angle turn", "Крутой поворот", 10, 40],
  ["weave", "Weave through traffic", "Шашки в потоке", 15, 60],
  [RAM, "Ram", "Таран", 15, 60],
  ["oncoming", "Oncoming lane", "Выезд на встречную", 20, 70],
  ["handbrake", "Handbrake turn", "Разворот на ручнике", 20, 40],
];

export const manoeuvreTable = defineRuleTable({
  name: "manoeuvres",
  title: both("Manoeuvres", "Манёвры"),
  rule: "manoeuvre",
  columns: {
    difficulty: integer(both("Difficulty", "Сложность"), 0, 1000),
    safe: written({ unit: "km/h" }, integer(both("Safe speed", "Безопасная скорость"), 0, FASTEST)),
    gain: optional(
      written({ unit: "km/h" }, integer(both("Speed gained", "Прибавка скорости"), 1, 200)),
    ),
  },
  rows: MANOEUVRES.map(([id, en, ru, difficulty, safe, gain = null]) => ({
    id,
    name: both(en, ru),
    difficulty,
    safe,
    gain,
  })),
  book: { "speed-up": true },
  required: [RAM],
});
export type ManoeuvreTable = typeof manoeuvreTable;
export type Manoeuvre = RowOf<ManoeuvreTable>;

export const roadTable = defineRuleTable({
  name: "roads",
  title: both("Road conditions", "Условия на дороге"),
  rule: "manoeuvre",
  columns: { dice: integer(both("Dice", "Кубики"), -20, 20) },
  rows: [
    { id: "wet", name: both("Wet road", "Мокрая дорога"), dice: -1 },
    { id: "night", name: both("Night", "Ночь"), dice: -1 },
    { id: "traffic", name: both("Traffic", "Плотный поток"), dice: -1 },
    { id: "off-road", name: both("Off-road", "Бездорожье"), dice: -2 },
    { id: "ice", name: both("Ice", "Гололёд"), dice: -3 },
  ],
});
export type RoadTable = typeof roadTable;

export const chaseSettings = defineSettings({
  name: "chases",
  title: both("Chases", "Погони"),
  fields: {
    kmhPerPoint: integer(
      both(
        "Km/h over the safe speed for each point of difficulty",
        "Сколько км/ч сверх безопасной скорости дают +1 к сложности",
      ),
      1,
      100,
    ),
  },
  defaults: { kmhPerPoint: 1 },
  rules: { kmhPerPoint: "manoeuvre" },
  book: ["kmhPerPoint"],
});
export type ChaseSettings = typeof chaseSettings;
