import { both } from "@/rules/core/localized";
import type { Demo } from "@/rules/core/prep/demo";
import { clock } from "../time/clock";
import { HOUR } from "../time/units";
import { ENGLISH, type PageName } from "./story-en";
import { RUSSIAN } from "./story-ru";

export const DEMO: Demo<PageName> = {
  story: { en: ENGLISH, ru: RUSSIAN },
  opening: "start",
  map: { name: both("Warehouse Nine", "Девятый склад"), metresAcross: 40 },
  pins: [
    { label: both("Gate", "Ворота"), at: { x: 640, y: 500 } },
    { label: both("Side door", "Боковая дверь"), at: { x: 930, y: 720 } },
    {
      label: both("The book", "Книга"),
      at: { x: 1430, y: 620 },
      hidden: true,
    },
  ],
  cast: [
    { templateId: "shooter", at: { x: 300, y: 690 } },
    { templateId: "driver", at: { x: 130, y: 886 } },
    { templateId: "doctor", at: { x: 320, y: 886 } },
    { templateId: "mage", at: { x: 510, y: 886 } },
    { templateId: "guard", page: "watchman", stance: "neutral", at: { x: 420, y: 520 } },
    { templateId: "dog", page: "dog", at: { x: 560, y: 220 }, hidden: true },
    { page: "nina", things: [{ name: both("A bag of salt", "Пачка соли"), count: 6 }] },
    {
      templateId: "revenant",
      page: "drowned",
      money: 40,
      things: [
        {
          name: both("A young man’s coat", "Куртка с чужого плеча"),
          secret: both("Kostya’s. The watchman will know it", "Костина. Сторож её узнает"),
        },
        {
          name: both("A stopped watch", "Остановившиеся часы"),
          secret: both("Thirty years older than the coat", "На тридцать лет старше куртки"),
        },
      ],
    },
  ],
  handouts: ["letter", "book"],
  encounters: [
    {
      page: "circle",
      kind: "fight",
      foes: [
        {
          templateId: "cultist",
          count: 3,
          places: [
            { x: 1235, y: 265 },
            { x: 1195, y: 380 },
            { x: 1265, y: 480 },
          ],
        },
        { templateId: "gunman", count: 1, hidden: true, places: [{ x: 1040, y: 335 }] },
      ],
      setup: { metres: 15, cover: "open", ambush: "none" },
    },
    {
      page: "courier",
      kind: "chase",
      foes: [{ templateId: "courier", count: 1 }],
      setup: { partyVehicle: "small-car", foeVehicle: "small-car", road: ["night"] },
    },
  ],
  arrange: (tx) => tx.set(clock, { now: 22 * HOUR, heading: null }),
};
