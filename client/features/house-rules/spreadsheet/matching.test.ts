import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { readSheets } from "@/client/kit/spreadsheet/file";
import { workbook } from "@/e2e/support/workbook";
import { firearmTable } from "@/rules/aquarius/arms/weapon-tables";
import { pyramidTable } from "@/rules/aquarius/wounds/pyramid-table";
import { tableForm } from "@/rules/core/house-rules/forms";
import { both } from "@/rules/core/localized";
import { weaponTable } from "@/rules/zone/characters/weapon-tables";
import { SKIP } from "./grid";
import { NEW_ROW } from "./matching";
import { planImport } from "./plan";

const [firearms, pyramid, zoneWeapons] = [firearmTable, pyramidTable, weaponTable].map(tableForm);
const plan = (text: string, table = firearms, choices = {}) =>
  planImport(table, table.defaults, text, choices);

test.each([
  ["АКМС / АК-47", "ak47"],
  ["AK 47", "ak47"],
  ["Пистолет Макарова", "pm"],
  ["ПМ (Макаров)", "pm"],
  ["Снайперская винтовка Драгунова", "svd"],
  ["shotgun", "shotgun"],
  ["Makarov PM", "pm"],
  ["Пистолет ТТ обр. 1933", "tt"],
  ["АК-74", undefined],
  ["AK 74", undefined],
  ["ПМ (с глушителем)", undefined],
  ["ПМ / ТТ", undefined],
])("%s is taken for %s", (name, id) => {
  expect(plan(`Name;Damage\n${name};7`).matches[0].rows[0]?.id).toBe(id);
});

test("a renamed weapon keeps its id, and its name in the other language", () => {
  expect(plan("Название;Пв.\nПистолет Макарова;6")).toMatchObject({
    add: [],
    update: [{ id: "pm", name: both("PM", "Пистолет Макарова"), values: { damage: 6 } }],
  });
});

test("a guess never takes a row that another line names exactly", () => {
  const { matches } = plan("Name;Damage\nМакаров;6\nПМ;7");
  expect(matches.map(({ rows }) => rows[0]?.id)).toEqual([undefined, "pm"]);
});

test("short names find the wounds without renaming them, and thresholds are read as written", () => {
  const text = "Рана;Урон\nЦарапина;>7\nлегкое;больше 13\nТяжелое;≥24\nСмертельное;41+";
  const { problems, update } = plan(text, pyramid);
  expect(problems).toEqual([]);
  expect(update.map(({ name, values }) => [name, values.exceeds])).toEqual(
    [7, 13, 23, 40].map((exceeds) => [undefined, exceeds]),
  );
});

test.each([
  ["Вес, кг", "3", 3000],
  ["Масса в кг", "0,75", 750],
  ["Weight (kg)", "3.625", 3625],
  ["Weight in lb", "2", 907],
  ["Вес, кг", "650 г", 650],
  ["Вес", "1,2 кг", 1200],
  ["Вес (без патронов)", "730", 730],
  ["WeightKg", "3", 3000],
  ["Вес/кг", "3", 3000],
  ["кг", "3", 3000],
  ["Вес\n;кг", "3", 3000],
  ["Weight (stone)", "3", "unit"],
  ["Вес, м", "3", "unit"],
  ["Вес, пуды", "3", "unit"],
  ["Вес", "3 ведра", "unit"],
])("%s: %s gives %s", (heading, cell, result) => {
  const text = `Название;${heading}\nПМ;${cell}`;
  const { mark } = plan(text, zoneWeapons).headings[1];
  const { problems, update } = plan(text, zoneWeapons, { [mark]: "grams" });
  expect(problems[0]?.code ?? update[0].values.grams).toBe(result);
});

test("a title among the rows is skipped until the GM says that it is a row", () => {
  const text = "Name;Damage\nПистолеты;\nПМ;6";
  const [title] = plan(text).matches;
  expect(title.how).toBe("title");
  expect(plan(text, firearms, { [title.mark]: "tt" }).problems).toMatchObject([{ code: "empty" }]);
  expect(plan("Name;Damage\nПМ;").problems).toMatchObject([{ code: "empty" }]);
});

test("the GM's choices overrule the guesses, even in a file with no header", () => {
  const text = "Плётка;12;3\nМакаров;6;4\nИтого;18;7";
  const { problems, headings } = plan(text);
  expect(problems).toMatchObject([{ code: "no-header" }]);
  const columns = { [headings[1].mark]: "damage" };
  const [svd, pm, totals] = plan(text, firearms, columns).matches.map(({ mark }) => mark);
  const choices = { ...columns, [svd]: "svd", [totals]: SKIP };
  expect(plan(text, firearms, choices)).toMatchObject({
    problems: [],
    update: [
      { id: "svd", name: both("SVD", "Плётка"), values: { damage: 12 } },
      { id: "pm", values: { damage: 6 } },
    ],
  });
  const fault = (choice: string) => plan(text, firearms, { ...choices, [pm]: choice }).problems;
  expect(fault("svd")).toMatchObject([{ code: "matched-twice", row: 2 }]);
  expect(fault(NEW_ROW)).toMatchObject([{ code: "column-missing", row: 2 }]);
});

test("a workbook's sheets are read as text is, with its row numbers", async () => {
  const file = workbook({
    Empty: [],
    Arms: [["Моё оружие"], [], [null, "НАЗВАНИЕ", "вес, КГ"], [], [null, '"Кедр" ПП', 0.1 + 0.2]],
    Dates: [["Name", "Burst"], [], ["Uzi", new Date("2026-03-04")]],
  });
  const [arms, dates] = await readSheets(new Blob([file]));
  expect([arms.name, dates.name]).toEqual(["Arms", "Dates"]);
  expect(plan(arms.text, zoneWeapons, { 'row 5 "Кедр" ПП': "kedr" }).update).toEqual([
    { id: "kedr", name: both("Kedr", '"Кедр" ПП'), values: { grams: 300 } },
  ]);
  expect(plan(dates.text).problems).toMatchObject([{ code: "date", row: 3 }]);
});

test("a formula's error in a workbook is named, and clears nothing", async () => {
  const file = workbook({
    Arms: [
      ["Name", "Burst"],
      ["Uzi", "#REF!"],
    ],
  });
  const [{ text }] = await readSheets(new Blob([file]));
  expect(plan(text).problems).toMatchObject([{ code: "spreadsheet-error", row: 2 }]);
});

test("a workbook that unpacks to more than 50 MB is refused", async () => {
  const file = Buffer.from(zipSync({ "xl/workbook.xml": new Uint8Array(100) }, { level: 0 }));
  const unpackedSizeAt = file.indexOf("PK\x01\x02") + 24;
  file.writeUInt32LE(50 * 2 ** 20 + 1, unpackedSizeAt);
  await expect(readSheets(new Blob([file]))).rejects.toThrow("unpacks-too-large");
});
