import { both } from "@/rules/core/localized";
import { type Recipe, templateOf } from "./template";

const MASK = both("Gas mask", "Противогаз");
const RATIONS = both("Rations for three days", "Паёк на три дня");

const STALKERS: Recipe[] = [
  {
    id: "tracker",
    name: both("Heron", "Цапля"),
    blurb: both(
      "A guide who reads anomalies and smells an ambush.",
      "Проводница: читает аномалии и чует засады.",
    ),
    scores: [8, 14, 12, 15, 13, 10],
    perks: ["seasoned", "wary"],
    weapons: ["svd", "knife"],
    items: [
      [MASK, 900],
      [RATIONS, 2000],
      [both("Anomaly detector", "Детектор аномалий"), 700],
      [both("Bag of bolts", "Мешочек болтов"), 500],
    ],
  },
  {
    id: "gunner",
    name: both("Flint", "Кремень"),
    blurb: both(
      "A former sergeant with an assault rifle and two grenades.",
      "Бывший сержант с автоматом и парой гранат.",
    ),
    scores: [13, 15, 14, 10, 12, 8],
    perks: ["marksman", "thick-skull"],
    weapons: ["ak74", "pm", "knife"],
    grenades: 2,
    items: [
      [MASK, 900],
      [RATIONS, 2000],
      [both("Body armour", "Бронежилет"), 7000],
    ],
  },
  {
    id: "medic",
    name: both("Iodine", "Зелёнка"),
    blurb: both(
      "A paramedic who patches wounds and talks guns down.",
      "Фельдшер: латает раны и уговаривает опустить ствол.",
    ),
    scores: [8, 12, 10, 14, 13, 15],
    perks: ["field-medic", "charming"],
    weapons: ["kedr", "knife"],
    items: [
      [MASK, 900],
      [RATIONS, 2000],
      [both("Medical bag", "Санитарная сумка"), 3000],
    ],
  },
  {
    id: "tinker",
    name: both("Rivet", "Клёпа"),
    blurb: both(
      "A mechanic who mends anything, or hits it with a sledgehammer.",
      "Механик: починит что угодно или добьёт кувалдой.",
    ),
    scores: [15, 12, 13, 14, 8, 10],
    perks: ["handy", "nimble"],
    weapons: ["pump", "sledgehammer"],
    grenades: 1,
    items: [
      [MASK, 900],
      [RATIONS, 2000],
      [both("Tool roll", "Скатка с инструментами"), 4000],
      [both("Radio", "Рация"), 800],
    ],
  },
];

export const READY_MADE = STALKERS.map((recipe) => templateOf(recipe, { npc: false }));
