import { foldName } from "@/rules/core/house-rules/forms";
import { LIMITS } from "@/rules/core/limits";
import type { Ware } from "@/rules/core/things/trader";

const HEADINGS = {
  price: /^(price|cost|value|цена|стоимость)/,
  count:
    /^(count|qty|quantity|stock|in stock|amount|number|кол|шт|в наличии|наличие|остаток|запас)/,
  weight: /^(weight|kg|вес|масса|кг)/,
  name: /^(name|item|thing|ware|goods|product|what|назв|наимен|предмет|товар|вещь|что)/,
  note: /^(note|descr|remark|comment|опис|примеч|замет|коммент)/,
};
type Column = keyof typeof HEADINGS;

const IN_GRAMS = /(^|[\s,(])(g|grams?|г|гр|грамм\p{L}*)[.)]*$/u;
const NUMBER = /^[^\d-]{0,12}(\d+(?:[ ,.'’]\d{3})*)([.,]\d{1,2})? ?((?:k|к|тыс)(?!\p{L}))?\D*$/u;
const KILO = 1000;

export interface Cells {
  readonly row: number;
  readonly cells: readonly string[];
}

/** Its count is null where the list gives none. */
export type ListedWare = Omit<Ware, "count"> & { count: number | null };

export interface PriceList {
  wares: ListedWare[];
  /** The rows that could not be read, and why. */
  skipped: { row: number; name: string; why: "price" | "count" | "name" | "limit" }[];
}

function columnOf(cells: readonly string[], column: Column): number {
  return cells.findIndex((cell) => HEADINGS[column].test(foldName(cell)));
}

export function knownHeadings(cells: readonly string[]): number {
  if (columnOf(cells, "price") < 0) return 0;
  return Object.values(HEADINGS).filter((known) => cells.some((cell) => known.test(foldName(cell))))
    .length;
}

/** "1 500 ₽", "$1,500.00", "1.500", "1500р." and "1,5k" are all 1500. Null if it is no whole number. */
export function wholeIn(cell: string): number | null {
  const [, whole, fraction = "", thousands] = NUMBER.exec(foldName(cell).slice(0, 60)) ?? [];
  if (whole === undefined) return null;
  const value = Number(whole.replace(/\D/g, "") + fraction.replace(",", "."));
  const scaled = thousands ? Math.round(value * KILO) : value;
  return Number.isSafeInteger(scaled) ? scaled : null;
}

function gramsIn(cell: string, heading: string): number {
  const value = Number.parseFloat(cell.replace(/\s/g, "").replace(",", ".")) || 0;
  const inGrams = [heading, cell.replace(/\d+/g, " ")].some((text) =>
    IN_GRAMS.test(foldName(text)),
  );
  return Math.min(LIMITS.grams, Math.max(0, Math.round(inGrams ? value : value * KILO)));
}

/** With no heading for the price, the columns are taken to be the name, the price and the count. */
export function readPriceList(lines: readonly Cells[]): PriceList {
  const header = lines[0]?.cells ?? [];
  const headed = knownHeadings(header) > 0;
  const at = (column: Column, plain = -1): number => (headed ? columnOf(header, column) : plain);
  const [price, count, weight, note] = [at("price", 1), at("count", 2), at("weight"), at("note")];
  const unnamed = header.findIndex(
    (cell, index) => ![price, count, weight, note].includes(index) && !/^(№|#|no?\.?)$/i.test(cell),
  );
  const name = at("name", 0) < 0 ? unnamed : at("name", 0);

  const list: PriceList = { wares: [], skipped: [] };
  for (const { row, cells } of lines.slice(headed ? 1 : 0)) {
    const cell = (index: number): string =>
      (cells[index] ?? "").replace(/[\s\p{Cc}]+/gu, " ").trim();
    // A line with one cell heads a part of the list.
    if (cells.filter((each) => each.trim() !== "").length < 2) continue;
    const skip = (why: PriceList["skipped"][number]["why"]): void =>
      void list.skipped.push({ row, name: cell(name).slice(0, LIMITS.name), why });
    const [cost, stock] = [wholeIn(cell(price)), wholeIn(cell(count))];
    if (cell(name) === "" || cell(name).length > LIMITS.name) skip("name");
    else if (cost === null || cost > LIMITS.money) skip("price");
    else if (stock === null ? /\d/.test(cell(count)) : stock > LIMITS.count) skip("count");
    else if (list.wares.length >= LIMITS.stashItems) skip("limit");
    else {
      list.wares.push({
        name: cell(name),
        price: cost,
        count: /^(∞|unlimited|много)$/i.test(cell(count)) ? LIMITS.count : stock,
        grams: gramsIn(cell(weight), header[weight] ?? ""),
        note: cell(note).slice(0, LIMITS.line),
      });
    }
  }
  return list;
}
