import { both } from "@/rules/core/localized";
import type { Demo } from "@/rules/core/prep/demo";
import { ENGLISH, type PageName } from "./story-en";
import { RUSSIAN } from "./story-ru";

/** Each stalker's half of the pay. */
const ADVANCE = 500;

export const DEMO: Demo<PageName> = {
  story: { en: ENGLISH, ru: RUSSIAN },
  opening: "start",
  map: { name: both("The farm", "Хутор"), metresAcross: 160 },
  pins: [
    { label: both("Gate", "Ворота"), at: { x: 905, y: 490 } },
    { label: both("Cowshed", "Коровник"), at: { x: 790, y: 225 } },
    { label: both("Anomaly by the wood", "Аномалия у леса"), at: { x: 470, y: 400 }, hidden: true },
    {
      label: both("Anomaly in the field", "Аномалия в поле"),
      at: { x: 760, y: 790 },
      hidden: true,
    },
    { label: both("The cache", "Тайник"), at: { x: 1010, y: 215 }, hidden: true },
  ],
  cast: [
    { templateId: "tracker", money: ADVANCE, at: { x: 640, y: 620 } },
    { templateId: "gunner", money: ADVANCE, at: { x: 470, y: 700 } },
    { templateId: "medic", money: ADVANCE, at: { x: 290, y: 785 } },
    { templateId: "tinker", money: ADVANCE, at: { x: 110, y: 850 } },
    {
      templateId: "husk",
      page: "wick",
      at: { x: 950, y: 340 },
      hidden: true,
      money: 800,
      things: [
        {
          name: both("A notebook", "Блокнот"),
          secret: both("Show “The last page”", "Покажите «Последнюю страницу»"),
        },
        { name: both("A compass", "Компас"), price: 300 },
      ],
    },
    { templateId: "creeper", page: "creeper", at: { x: 1165, y: 295 }, hidden: true },
    {
      page: "reed",
      money: 2000,
      wares: [
        { name: both("Bucket with a lid", "Ведро с крышкой"), price: 150, count: 5 },
        { name: both("Bag of bolts", "Мешочек болтов"), price: 50, count: 5 },
        { name: both("Bandage", "Бинт"), price: 200, count: 5 },
      ],
    },
    { templateId: "bandit", page: "ledger", stance: "neutral", money: 1000 },
  ],
  handouts: ["job", "notebook"],
  encounters: [
    {
      page: "pack",
      kind: "fight",
      foes: [{ templateId: "blind-hound", count: 4 }],
      setup: { metres: 30 },
    },
    {
      page: "partners",
      kind: "fight",
      foes: [{ templateId: "bandit", count: 3, hidden: true }],
      setup: { ambushBy: "foes", spot: true, metres: 45 },
    },
  ],
  commands: ["press", "whirl", "ember"].map((row) => ({ type: "find.place", row, hidden: true })),
};
