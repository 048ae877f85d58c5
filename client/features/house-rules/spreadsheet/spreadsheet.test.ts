import { parse } from "csv-parse/sync";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readSheets } from "@/client/kit/spreadsheet/file";
import english from "@/messages/en/core/house-rules.json";
import { aquarius } from "@/rules/aquarius";
import { firearmTable } from "@/rules/aquarius/arms/weapon-tables";
import { skillTable } from "@/rules/aquarius/characters/skill-table";
import { tableForm } from "@/rules/core/house-rules/forms";
import { both, LOCALES } from "@/rules/core/localized";
import { RULESETS } from "@/rules/registry";
import { Game } from "@/rules/testing/game";
import { refusalOf } from "@/rules/testing/refusal-of";
import { toCsv } from "./download";
import { planImport } from "./plan";

const weapons = tableForm(firearmTable);
function plan(text: string, table = weapons) {
  const { headings, add, update, unchanged, absent, problems } = planImport(
    table,
    table.defaults,
    text,
  );
  const ignored = headings.filter(({ column }) => !column).map((heading) => heading.text);
  return { add, update, unchanged, absent, problems, ignored };
}
const textOf = async (bytes) => (await readSheets(new Blob([bytes])))[0].text;
const problems = (text: string) => plan(text).problems.map(({ row, code }) => [row, code]);

const CLEAN = `Name,Range bands,Damage,Magazine,Burst
АК-47,50/100/200/400/800,9,30,4/3
ПМ,10/20/40/80/160,5,8,
"Пулемёт, ручной",75/150/300/600/1200,9,47,6/3
`;
const SEMICOLONS = CLEAN.replace(/,(?! )/g, ";").replaceAll('"', "");
const RUSSIAN = SEMICOLONS.replace(/.*/, "Название;Точность;Повреждение;Магазин;Очередь");

test("a clean file changes one row, keeps one and adds one", () => {
  expect(plan(CLEAN)).toMatchObject({
    problems: [],
    unchanged: 1,
    update: [{ id: "ak47", name: undefined, values: { damage: 9 } }],
    add: [
      {
        name: both("Пулемёт, ручной", "Пулемёт, ручной"),
        values: {
          ranges: [75, 150, 300, 600, 1200],
          damage: 9,
          magazine: 47,
          burst: [6, 3],
          kind: null,
        },
      },
    ],
  });
  expect(plan(CLEAN).absent.map(({ id }) => id)).toEqual(["tt", "uzi", "shotgun", "svd", "pkm"]);
});

describe("the same result comes from", () => {
  test.each([
    ["semicolons", SEMICOLONS],
    ["tabs", SEMICOLONS.replaceAll(";", "\t")],
    ["Russian headers", RUSSIAN],
    ["headers in capitals", RUSSIAN.replace(/.*/, (header) => header.toUpperCase())],
    [
      "headers as people word them",
      SEMICOLONS.replace(/.*/, "оружие; Range (m) ;damage:;МАГАЗИН, шт.;Burst"),
    ],
    ["a title above the header", `Огнестрельное оружие;;;;\n\n${RUSSIAN}`],
    ["Excel's separator line", `sep=;\r\n${RUSSIAN}`],
    ["empty rows", `${SEMICOLONS.replaceAll("\n", "\n;;;;\n  \n")};;;;\n`],
    ["Windows and old Mac line ends", CLEAN.replace("\n", "\r").replaceAll("\n", "\r\n")],
    ["spaces after separators", CLEAN.replace(/,(?! )/g, ", ").replace('"Пул', '  "Пул')],
    ["spaces in a list", CLEAN.replace("600/1200", "600 / 1\u00a0200")],
    ["whole numbers with a fraction", SEMICOLONS.replace(";9;30", ";9,0;30.00")],
    ["a book's short headers", SEMICOLONS.replace(/.*/, "Ствол;Дальность, м;Пв.;Маг.;Оч.")],
    ["the usual words", SEMICOLONS.replace(/.*/, "Weapon;Distance;Урон;Ammo;RoF")],
    [
      "dice and metres in the cells",
      SEMICOLONS.replace("800;9", "800 м;9d6").replace(";5;", ";5к6;"),
    ],
    [
      "a Markdown table",
      SEMICOLONS.replace("\n", "\n---;---\n").replace(/.+/g, "| $& |").replaceAll(";", " | "),
    ],
    ["columns lined up with spaces", RUSSIAN.replaceAll(";", "   ")],
    ["titles and a footnote", `${RUSSIAN.replace("ПМ", "Пистолеты;;;;\nПМ")}* без оптики`],
    ["the header again on the next page", RUSSIAN.replace(/(.*\n)(.*\n)/, "$1$2$1")],
    ["a line of units", RUSSIAN.replace("\n", "\n;(м);к6;-;\n")],
    ["dashes in a long list", CLEAN.replace("10/20/40/80/160", "10-20-40-80–160")],
    ["counted rounds, and a word for nothing", CLEAN.replace("8,\n", "8 патр.,нет\n")],
    ["a dash for nothing", CLEAN.replace("8,\n", "8,—\n")],
    ["cells guarded against dates", SEMICOLONS.replace("4/3", "'4/3").replace("6/3", '="6/3"')],
    ["a name in the other language or case", CLEAN.replace("АК-47", "ak-47").normalize("NFD")],
  ])("%s", (_, text) => expect(plan(text)).toEqual(plan(CLEAN)));

  const utf16 = (text: string) => Buffer.from(text, "utf16le");
  const windows1251 = new TextDecoder("windows-1251").decode(
    Uint8Array.from({ length: 256 }, (_, n) => n),
  );
  test.each([
    ["UTF-8", Buffer.from(RUSSIAN)],
    ["UTF-8 with a BOM", Buffer.from(`\uFEFF${RUSSIAN}`)],
    ["UTF-16", utf16(`\uFEFF${RUSSIAN.replaceAll(";", "\t")}`)],
    ["UTF-16 with no BOM", utf16(RUSSIAN)],
    ["big-endian UTF-16", utf16(`\uFEFF${RUSSIAN}`).swap16()],
    ["Windows-1251", Uint8Array.from(RUSSIAN, (letter) => windows1251.indexOf(letter))],
  ])("%s", async (_, bytes) => expect(plan(await textOf(bytes))).toEqual(plan(CLEAN)));
});

test("columns may come in any order, be left out, or be someone's own", () => {
  expect(plan("Price\tDamage\tName\n100\t7\tTT")).toMatchObject({
    update: [{ id: "tt", values: { damage: 7 } }],
    ignored: ["Price"],
  });
});

test("choices and flags are read in either language", () => {
  const text =
    "Навык;Атрибут;Сложность;Специальный\nШахматы;МЫШЛЕНИЕ;Очень сложный;ИСТИНА\nLaw;education;hard;";
  const { reasoning } = skillTable.columns.attribute.form.options;
  expect(
    plan(text.replace("МЫШЛЕНИЕ", reasoning.ru.toUpperCase()), tableForm(skillTable)),
  ).toMatchObject({
    add: [
      { values: { attribute: "reasoning", grade: "very-hard", special: true, branched: false } },
    ],
    update: [{ id: "law", values: { grade: "hard" } }],
  });
});

describe("the row and the cause are named for", () => {
  test.each([
    "04.мар",
    "4 марта",
    "3-Apr",
    "Apr-03",
    "04.03.2026",
    "4/3/2026",
    "4/3/26",
    "2026-04-03",
    "04/03",
    "04.03",
    "46115",
  ])("4/3 turned into %s", (date) =>
    expect(problems(`Title\n\n${SEMICOLONS.replace("4/3", date)}`)).toEqual([[4, "date"]]),
  );

  test.each([
    [";9;30", ";;30", "empty"],
    [";9;30", ";9,5;30", "not-integer"],
    [";9;30", ";=4+5;30", "not-integer"],
    [";9;30", ";9;1,000", "ambiguous-number"],
    [";9;30", ";900;30", "out-of-range"],
    [";9;30", ";#REF!;30", "spreadsheet-error"],
    ["4/3", "3/4", "not-falling"],
    [";9;30", ";9d10;30", "unit"],
    [";9;30", ";>9;30", "not-integer"],
    ["4/3", "1,333333", "not-list"],
    ["50/100", "100/50", "not-rising"],
    ["4/3", "4/3;more", "extra-cells"],
    ["АК-47", "", "no-name"],
    ["АК-47", "??-???", "unreadable"],
    ["АК-47", '"АК-47', "quote"],
    ["АК-47", "Итого", "totals"],
  ])("%s written as %s", (from, to, code) =>
    expect(problems(SEMICOLONS.replace(from, to))).toEqual([[2, code]]),
  );

  test.each([
    ["one row twice", CLEAN.replace("ПМ", "ак-47"), 3, "row-twice"],
    ["one row under two names", CLEAN.replace("ПМ", "AK-47"), 3, "matched-twice"],
    ["one column twice", CLEAN.replace("Magazine", "Повреждение"), 1, "column-twice"],
    ["a new row that lacks a column", "Name,Damage\nNagant,5", 2, "column-missing"],
    ["no header", CLEAN.replace(/.*\n/, ""), undefined, "no-header"],
    ["single spaces between cells", "Оружие Пв.\nПистолет ТТ 6", undefined, "no-separator"],
    ["no rows", "Name,Damage\n", undefined, "no-rows"],
    ["too many rows", `Name,Damage\n${"PM,5\n".repeat(1001)}`, undefined, "too-many"],
  ])("%s", (_, text, row, code) => expect(problems(text)).toEqual([[row, code]]));

  test.each([
    ["not-workbook", Buffer.from("PK\x03\x04")],
    ["old-workbook", Buffer.from([0xd0, 0xcf, 0x11, 0xe0])],
    ["not-text", Buffer.from("GIF89a\x01\0\x01\0\0\0\0;")],
    ["blank", Buffer.from(" \n")],
    ["too-large", Buffer.alloc(5 * 2 ** 20 + 1, "a")],
  ])("a file that is %s", (code, bytes) => expect(textOf(bytes)).rejects.toThrow(code));
});

describe("a download", () => {
  const tables = Object.values(RULESETS).flatMap((ruleset) => ruleset.ruleTables.map(tableForm));

  test.each(tables)("of $name comes back the same, into its own table or an empty one", (table) => {
    for (const locale of LOCALES) {
      const file = toCsv(table, table.defaults, locale);
      expect(plan(file, table)).toMatchObject({
        problems: [],
        ignored: [],
        unchanged: table.defaults.length,
      });
      const { add } = planImport({ ...table, required: undefined }, [], file);
      expect(add.map(({ values, ...row }) => ({ ...row, ...values }))).toEqual(table.defaults);
    }
  });

  test.each([
    "=1+1",
    "+7",
    "-2+3",
    "@SUM(A1)",
    "1-2",
    "MAR-1",
    "5.45",
    "TRUE",
    "'quoted",
    "x;=1+1",
    'x,"=1',
  ])("keeps the name %s as text, whichever separator reads it", (name) => {
    const rows = [{ ...weapons.defaults[0], name: both(name, name) }];
    const file = toCsv(weapons, rows, "en");
    const cells = [",", ";"].flatMap((delimiter) =>
      parse(file, { delimiter, bom: true, relax_quotes: true, relax_column_count: true }).flat(),
    );
    expect(cells.filter((cell) => /^[=+@-]|^\d+\D|^MAR|^TRUE/.test(cell))).toEqual([]);
    expect(cells).toContain("'4/3");
    expect(planImport(weapons, [], file).add[0].name).toEqual(both(name, name));
  });
});

test("whatever is typed into a file, it gets problems with messages, or a plan that fits the columns", () => {
  const scrap = fc.oneof(
    fc.string({ unit: "binary", maxLength: 4 }),
    fc.constantFrom(...",;\t\n\"'/-0019 ="),
  );
  const edits = fc.array(fc.tuple(fc.nat(600), fc.nat(3), scrap), { minLength: 1, maxLength: 3 });
  // Without the topics' own checks across cells and sheets, which the server makes on Apply.
  const game = new Game({ ...aquarius, topics: [] });
  let applied = 0;

  const property = fc.property(
    fc.constantFrom(CLEAN, toCsv(weapons, weapons.defaults, "ru")),
    edits,
    (start, changes) => {
      const text = changes.reduce(
        (was, [at, cut, put]) =>
          was.slice(0, at % was.length) + put + was.slice((at % was.length) + cut),
        start,
      );
      const { problems: found, add, update } = plan(text);
      for (const { code } of found) expect(english.houseRules.problem).toHaveProperty(code);
      if (found.length > 0) return;
      expect(
        refusalOf(() => game.gm.send({ type: "rows.update", table: "weapons", add, update })),
      ).toBeNull();
      game.gm.send({ type: "rows.reset", table: "weapons" });
      applied += 1;
    },
  );
  fc.assert(property, { seed: 6, numRuns: 600, unbiased: true });
  expect(applied).toBeGreaterThan(50);
});
