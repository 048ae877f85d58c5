import { both } from "@/rules/core/localized";
import { integer, words } from "@/rules/core/rule-tables/fields";
import { defineRuleTable } from "@/rules/core/rule-tables/rule-table";
import { MOST } from "../characters/bounds";

const columns = {
  looks: words(both("What anyone sees", "Что видно всем")),
  properties: words(both("Hidden properties", "Скрытые свойства")),
};

export const anomalyTable = defineRuleTable({
  name: "anomalies",
  title: both("Anomalies", "Аномалии"),
  rule: "identify",
  secret: true,
  columns,
  rows: [
    {
      id: "press",
      name: both("Press", "Пресс"),
      looks: both("A circle of flattened grass", "Круг примятой травы"),
      properties: both(
        "Crushes whatever enters: two injury dice. After it fires, it rests for a count of ten.",
        "Давит всё, что попадёт внутрь: два кубика повреждений. Сработав, затихает на десять секунд.",
      ),
    },
    {
      id: "whirl",
      name: both("Whirl", "Юла"),
      looks: both("Leaves circling in still air", "Листья кружат без ветра"),
      properties: both(
        "Drags in anyone within three steps. Strength against 12 breaks free; otherwise, an injury die.",
        "Затягивает с трёх шагов. Вырваться — Сила против 12, иначе кубик повреждений.",
      ),
    },
    {
      id: "kiln",
      name: both("Kiln", "Горн"),
      looks: both("Air shimmering over dry clay", "Марево над сухой глиной"),
      properties: both(
        "Answers quick movement with a pillar of fire. It can be crossed at a crawl.",
        "На резкое движение отвечает столбом огня. Ползком пройти можно.",
      ),
    },
    {
      id: "static",
      name: both("Crackle", "Трескун"),
      looks: both("A smell of storms, and hair on end", "Пахнет грозой, волосы встают дыбом"),
      properties: both(
        "Strikes the largest piece of metal nearby and breaks it. Its bearer checks for stun.",
        "Бьёт в самый крупный кусок металла поблизости и ломает его. Владелец проверяет, устоял ли на ногах.",
      ),
    },
    {
      id: "mire",
      name: both("Sour mire", "Кислица"),
      looks: both("A puddle that reflects nothing", "Лужа, в которой ничего не отражается"),
      properties: both(
        "Eats cloth and flesh, a light wound each round. Glass and ash are safe from it.",
        "Разъедает ткань и плоть: лёгкая рана за раунд. Стекло и золу не трогает.",
      ),
    },
    {
      id: "loop",
      name: both("Loop", "Петля"),
      looks: both("Your own footprints, up ahead", "Впереди — ваши собственные следы"),
      properties: both(
        "Returns walkers to where they entered, an hour later. The way out is to walk backwards.",
        "Возвращает путников ко входу, отняв час. Выйти можно только спиной вперёд.",
      ),
    },
  ],
});
export type AnomalyTable = typeof anomalyTable;

export const artefactTable = defineRuleTable({
  name: "artefacts",
  title: both("Artefacts", "Артефакты"),
  rule: "identify",
  secret: true,
  columns: { ...columns, grams: integer(both("Weight, g", "Вес, г"), 0, MOST.grams) },
  rows: [
    {
      id: "ember",
      name: both("Ember", "Уголёк"),
      looks: both("A warm red stone", "Тёплый красный камень"),
      properties: both(
        "Keeps its bearer warm and safe from fire. Mutants sense it from far away.",
        "Греет владельца и бережёт от огня. Мутанты чуют его издалека.",
      ),
      grams: 400,
    },
    {
      id: "float",
      name: both("Bobber", "Поплавок"),
      looks: both(
        "A grey ball that falls too slowly",
        "Серый шар, который слишком медленно падает",
      ),
      properties: both(
        "Halves the weight of a pack. After a day with it, the bearer is sick and dizzy.",
        "Вдвое облегчает рюкзак. Через сутки владельца начинает мутить.",
      ),
      grams: 100,
    },
    {
      id: "leech",
      name: both("Leech", "Пиявка"),
      looks: both("A soft black coil", "Мягкая чёрная спираль"),
      properties: both(
        "Eases one wound overnight, and takes one memory as its fee.",
        "За ночь облегчает одну рану и забирает в уплату одно воспоминание.",
      ),
      grams: 300,
    },
    {
      id: "needle",
      name: both("Needle", "Стрелка"),
      looks: both(
        "A glass splinter that turns by itself",
        "Стеклянная щепка, которая сама поворачивается",
      ),
      properties: both(
        "Points at the nearest anomaly. It lies when it rains.",
        "Указывает на ближайшую аномалию. В дождь врёт.",
      ),
      grams: 50,
    },
    {
      id: "hush",
      name: both("Hush", "Тихоня"),
      looks: both("A porous lump like pumice", "Пористый комок вроде пемзы"),
      properties: both(
        "Swallows every sound within two steps, gunfire and cries for help alike.",
        "Глотает все звуки в двух шагах: и выстрелы, и крики о помощи.",
      ),
      grams: 200,
    },
    {
      id: "lodestone",
      name: both("Burr", "Репей"),
      looks: both("A spiky ball of rust", "Колючий ком ржавчины"),
      properties: both(
        "Catches the first bullet meant for its bearer each day. Radios and compasses fail near it.",
        "Раз в день ловит первую пулю, летящую во владельца. Рации и компасы рядом с ним отказывают.",
      ),
      grams: 1500,
    },
  ],
});
export type ArtefactTable = typeof artefactTable;
