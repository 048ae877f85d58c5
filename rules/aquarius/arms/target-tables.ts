import { both } from "@/rules/core/localized";
import { integer } from "@/rules/core/rule-tables/fields";
import { defineRuleTable } from "@/rules/core/rule-tables/rule-table";
import { HIGHEST_DIFFICULTY } from "../checks/tables";

const toHit = integer(both("To hit", "На попадание"), -20, 20);

export const stillTargetTable = defineRuleTable({
  name: "still-targets",
  title: both("Still targets", "Неподвижные цели"),
  rule: "shooting",
  columns: { difficulty: integer(both("Difficulty", "Сложность"), 0, HIGHEST_DIFFICULTY) },
  rows: [
    { id: "person", name: both("A person", "Человек"), difficulty: 10 },
    { id: "prone", name: both("Prone", "Лежащий"), difficulty: 15 },
    { id: "close", name: both("Point blank or melee", "В упор или в ближнем бою"), difficulty: 5 },
    {
      id: "helpless",
      name: both("Helpless, within reach", "Беспомощный, вплотную"),
      difficulty: 0,
    },
  ],
  book: { close: ["difficulty"], helpless: ["difficulty"] },
  required: "all",
});
export type StillTargetTable = typeof stillTargetTable;

export const sizeTable = defineRuleTable({
  name: "sizes",
  title: both("Target sizes", "Размер цели"),
  rule: "aim",
  columns: { toHit },
  rows: [
    { id: "car", name: both("Car", "Машина"), toHit: 2 },
    { id: "tyre", name: both("Tyre", "Шина"), toHit: -2 },
    { id: "dog", name: both("Dog", "Собака"), toHit: -2 },
    { id: "bottle", name: both("Bottle", "Бутылка"), toHit: -4 },
    { id: "coin", name: both("Coin", "Монета"), toHit: -8 },
  ],
  required: ["tyre", "dog"],
});
export type SizeTable = typeof sizeTable;

export const aimTable = defineRuleTable({
  name: "aims",
  title: both("Aimed shots", "Прицельный огонь"),
  rule: "aim",
  columns: { toHit, damage: integer(both("Damage", "На повреждение"), -20, 20) },
  rows: [
    { id: "torso", name: both("Torso", "Корпус"), toHit: 0, damage: 0 },
    { id: "belly", name: both("Belly", "Живот"), toHit: -1, damage: 1 },
    { id: "limb", name: both("Limb", "Конечность"), toHit: -2, damage: 0 },
    { id: "head", name: both("Head or heart", "Голова или сердце"), toHit: -4, damage: 4 },
    { id: "eye", name: both("Eye", "Глаз"), toHit: -8, damage: 6 },
  ],
  required: ["torso", "belly", "limb", "head", "eye"],
});
export type AimTable = typeof aimTable;

export const coverTable = defineRuleTable({
  name: "cover",
  title: both("Cover", "Укрытия"),
  rule: "shooting",
  columns: { dice: integer(both("Damage dice stopped", "Поглощает кубиков"), 0, 100) },
  rows: [
    { id: "open", name: both("In the open", "Без укрытия"), dice: 0 },
    { id: "glass", name: both("Glass or bushes", "Стекло или кусты"), dice: 1 },
    { id: "door", name: both("Door", "Дверь"), dice: 2 },
    { id: "car-body", name: both("Car body", "Кузов машины"), dice: 3 },
    { id: "tree", name: both("Tree", "Дерево"), dice: 6 },
    { id: "brick", name: both("Brick", "Кирпич"), dice: 10 },
    { id: "concrete", name: both("Concrete", "Бетон"), dice: 15 },
  ],
  required: ["open", "car-body"],
});
export type CoverTable = typeof coverTable;
