import { expect, test } from "vitest";
import { readLines } from "@/client/kit/spreadsheet/lines";
import { wareKey } from "@/rules/core/things/prices";
import { listOnPage } from "./page-list";
import { knownHeadings, readPriceList, wholeIn } from "./price-list";

const read = (text) => readPriceList(readLines(text, knownHeadings, 2000).lines);

test.each([
  "1500",
  "1 500 ₽",
  "1\u00a0500 руб.",
  "$1,500.00",
  "1.500",
  "1500р.",
  "1 500р",
  "1,5k",
  "1500 кр",
])("%s is 1500", (cell) => expect(wholeIn(cell)).toBe(1500));

test.each(["", "ask", "12,50", "-5", "100-200", "2d6"])("“%s” is no price", (cell) => {
  expect(wholeIn(cell)).toBeNull();
});

test("a Russian sheet with a title, parts and a bad row", () => {
  const { wares, skipped } = read(
    "Лавка Сидора\n№;Товар;Вес, г;Цена, руб.;Кол-во\nОружие\n1;АК-74;;9 000;2\n2;Аптечка;400;450;\n3;Карта;;договорная;1",
  );
  expect(wares).toMatchObject([
    { name: "АК-74", price: 9000, count: 2 },
    { name: "Аптечка", price: 450, count: null, grams: 400 },
  ]);
  expect(skipped).toEqual([{ row: 6, name: "Карта", why: "price" }]);
});

test("with no headings, it is the name, the price and the count", () => {
  expect(read("Vodka\t90\t3\nBread\t20").wares).toMatchObject([{ count: 3 }, { price: 20 }]);
});

test("lines past the limit are named, not dropped in silence", () => {
  const { wares, skipped } = read(Array.from({ length: 502 }, (_, n) => `Bolt ${n},1`).join("\n"));
  expect([wares.length, skipped.map(({ why }) => why)]).toEqual([500, ["limit", "limit"]]);
});

test("a page gives its tables of prices, with no markup and no comments", () => {
  const page = [
    "| Who | Mood |\n|---|---|\n| Sidor | 3 |",
    "| Item | Price | Note |\n|---|--:|---|\n| **[[Guns\\|AK-74]]** | 9,000 | Oiled %%stolen%% |",
    "Товар | Цена\n--- | ---\n[Водка](vodka.md) | 90",
  ].join("\n\nText.\n\n");
  expect(listOnPage(page).wares).toMatchObject([
    { name: "AK-74", price: 9000, note: "Oiled" },
    { name: "Водка", price: 90 },
  ]);
});

test("a ware's name is matched however it is put", () => {
  expect(wareKey("AK-47 ammo")).toBe(wareKey("Rounds for the AK-47"));
  expect(wareKey("патроны к АК-74")).toBe(wareKey("Патроны (АК-74)"));
  expect(wareKey("Кедр")).toBe(wareKey("«Кедр»"));
});
