import { both } from "@/rules/core/localized";
import type { Element, Ritual } from "./ritual";

function element(en: string, ru: string, terms: Partial<Element> = {}): Element {
  return { text: both(en, ru), price: null, check: null, helper: false, ...terms };
}

export const HOUSE_RITUALS: Ritual[] = [
  {
    id: "salt-threshold",
    name: both("The Salt Threshold", "Соляной порог"),
    effect: both(
      "Until dawn no spirit crosses the door or windows of one room.",
      "До рассвета ни один дух не войдёт в комнату ни в дверь, ни в окно.",
    ),
    sideEffect: both(
      "The threshold holds the living too: nobody leaves the room for an hour.",
      "Порог держит и живых: целый час из комнаты никому не выйти.",
    ),
    difficulty: 15,
    learning: 15,
    disharmony: 10,
    secret: false,
    elements: [
      element("Pour an unbroken line of salt", "Насыпать соль сплошной чертой"),
      element("Chalk a seal over the door", "Начертить мелом печать над дверью", {
        price: 8,
        check: { skill: "drawing", difficulty: 15 },
      }),
      element("Cover every mirror", "Завесить все зеркала", { price: 4 }),
    ],
  },
  {
    id: "last-caller",
    name: both("The Last Caller", "Последний звонок"),
    effect: both(
      "A disconnected telephone rings, and someone dead answers three questions.",
      "Отключённый телефон звонит, и покойник отвечает на три вопроса.",
    ),
    sideEffect: both(
      "Something else was listening on the line, and now it has the mage’s number.",
      "Линию слушал кто-то ещё, и теперь у него есть номер мага.",
    ),
    difficulty: 22,
    learning: 20,
    disharmony: 14,
    secret: false,
    elements: [
      element("Cut the cord of a dial telephone", "Перерезать шнур дискового телефона"),
      element("Lay a thing of the deceased beside it", "Положить рядом вещь покойного", {
        price: 10,
      }),
      element("Work out the number from the date of death", "Вычислить номер по дате смерти", {
        check: { skill: "esoterics", difficulty: 15 },
      }),
      element("Put out every light in the flat", "Погасить весь свет в квартире", { price: 3 }),
    ],
  },
  {
    id: "ring-line",
    name: both("The Ring Line", "Кольцевая"),
    effect: both(
      "For one night, whoever follows the party keeps coming back to where they started.",
      "Одну ночь всякий, кто идёт по следу отряда, возвращается туда, откуда вышел.",
    ),
    sideEffect: both(
      "The city loses the mage too: for three days no road leads them home.",
      "Город теряет и самого мага: три дня ни одна дорога не ведёт его домой.",
    ),
    difficulty: 25,
    learning: 25,
    disharmony: 16,
    secret: false,
    elements: [
      element(
        "Redraw the city map with its streets in a loop",
        "Перерисовать карту, замкнув улицы в кольцо",
        {
          check: { skill: "drawing", difficulty: 15 },
        },
      ),
      element("Put your coat on inside out", "Надеть пальто наизнанку", { price: 3 }),
      element(
        "A second mage walks round the block backwards",
        "Второй маг обходит квартал задом наперёд",
        {
          price: 9,
          helper: true,
        },
      ),
      element("Burn an unused ticket", "Сжечь неиспользованный билет", { price: 5 }),
    ],
  },
  {
    id: "eviction",
    name: both("The Eviction", "Выселение"),
    effect: both(
      "A spirit is driven out of a person or a house for a year and a day.",
      "Дух изгнан из человека или дома на год и один день.",
    ),
    sideEffect: both(
      "A room has been left open: something moves into one of those present.",
      "Жилплощадь осталась без присмотра: кто-то вселяется в одного из присутствующих.",
    ),
    difficulty: 30,
    learning: 30,
    disharmony: 20,
    secret: false,
    elements: [
      element("Forge a notice in the spirit’s true name", "Изготовить ордер на истинное имя духа", {
        check: { skill: "drawing", difficulty: 20 },
      }),
      element("Another mage seals it with a sigil", "Другой маг скрепляет ордер печатью", {
        helper: true,
        check: { skill: "magic", difficulty: 10 },
      }),
      element("Open every door and tap", "Открыть все двери и краны", { price: 5 }),
      element("Another mage signs as witness", "Другой маг расписывается как понятой", {
        helper: true,
      }),
      element("Another mage holds the spirit by the door", "Другой маг удерживает духа у порога", {
        price: 12,
        helper: true,
        check: { skill: "magic", difficulty: 20 },
      }),
      element("Read the notice aloud without a slip", "Зачитать ордер вслух без запинки", {
        price: 6,
        check: { skill: "esoterics", difficulty: 20 },
      }),
    ],
  },
];
