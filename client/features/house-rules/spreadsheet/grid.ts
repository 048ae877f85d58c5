import { readLines, type Line } from "@/client/kit/spreadsheet/lines";
import { foldName, type TableForm } from "@/rules/core/house-rules/forms";
import { sameJson } from "@/rules/core/json";
import { LIMITS } from "@/rules/core/limits";
import { both } from "@/rules/core/localized";
import { columnFinder, columnId, columnsOf, type Column, type Meaning } from "./columns";
import { Problem } from "./problem";
import { isUnit } from "./units";

/** The GM's word against our guess, by a heading's or a line's `mark`. */
export type Choices = Readonly<Record<string, string>>;
export const SKIP = "";

export interface Heading {
  readonly mark: string;
  readonly text: string;
  /** Where it stands in each line. */
  readonly index: number;
  /** What it means, where it means anything. */
  readonly column: Column | undefined;
  readonly guessed: boolean;
}

export interface Grid {
  readonly headerRow: number | undefined;
  /** Without those that have neither a text nor a cell. */
  readonly headings: readonly Heading[];
  readonly width: number;
  readonly lines: readonly Line[];
  readonly brokenAt: number | undefined;
}

const FIGURES = /^[^\p{L}]*\d[^\p{L}]*$/u;

function namesRows(column: Column | undefined): boolean {
  return column?.key === "name" || column?.key === "id";
}

/** A guess gives way to a sure heading, and to an earlier guess. */
function withoutRivals(meanings: (Meaning | undefined)[]): (Meaning | undefined)[] {
  return meanings.map((meaning, index) => {
    const beaten = meanings.some(
      (other, at) => other?.column === meaning?.column && (other?.sure || at < index),
    );
    return meaning?.sure || !beaten ? meaning : undefined;
  });
}

/** A line of units under the header is a part of it. */
function withUnits(lines: Line[]): Line[] {
  const [header, under, ...rest] = lines;
  const units = under?.cells.map((cell) => foldName(cell).replace(/[()[\].\p{Pd}]/gu, "")) ?? [];
  if (!header || !under || !units.every((unit) => unit === "" || isUnit(unit))) return lines;
  const cells = header.cells.map((cell, at) => (units[at] ? `${cell}, ${units[at]}` : cell));
  return [{ ...header, cells }, ...rest];
}

export function readGrid(table: TableForm, text: string, choices: Choices = {}): Grid {
  const find = columnFinder(table);
  const columns = columnsOf(table);
  const known = (cells: readonly string[]): number =>
    new Set(cells.flatMap((cell) => find(cell)?.column ?? [])).size;
  const { lines: read, brokenAt } = readLines(text, known, LIMITS.tableRows + 1);
  const all = withUnits(read);
  const first = all[0]?.cells ?? [];
  const headless = known(first) === 0 && first.some((cell) => FIGURES.test(cell));
  // A table that runs over pages has its header on each.
  const lines = headless
    ? all
    : all.filter(({ cells }) => !sameJson(cells, read[0]?.cells)).filter((line) => line !== all[0]);
  const texts = headless ? first.map(() => "") : first;
  const cellsAt = (index: number): string[] => lines.flatMap(({ cells }) => cells[index] || []);

  const meanings = withoutRivals(texts.map(find));
  const [nameColumn] = columns;
  if (nameColumn && !meanings.some((meaning) => namesRows(meaning?.column))) {
    const worded = texts.findIndex(
      (_, index) => !meanings[index] && cellsAt(index).some((cell) => !FIGURES.test(cell)),
    );
    if (worded >= 0) meanings[worded] = { column: nameColumn, sure: false };
  }

  const headings = texts.flatMap((heading, index): Heading[] => {
    if (heading === "" && cellsAt(index).length === 0) return [];
    const mark = `column ${index} ${heading}`;
    const [chosen, meaning] = [choices[mark], meanings[index]];
    const column =
      chosen === undefined ? meaning?.column : columns.find((each) => columnId(each) === chosen);
    const guessed = chosen === undefined && meaning?.sure === false;
    return [{ mark, text: heading || `#${index + 1}`, index, column, guessed }];
  });
  const headerRow = headless ? undefined : all[0]?.row;
  return { headerRow, headings, width: texts.length, lines, brokenAt };
}

/** Throws the `Problem` that keeps the lines from being read at all. */
export function checkGrid(table: TableForm, { headerRow, headings, lines, brokenAt }: Grid): void {
  if (brokenAt !== undefined) throw new Problem("quote", {}, brokenAt);
  const isOneColumn = headings.length === 1;
  if (isOneColumn && lines.some(({ cells }) => /\s\d\S*$/.test(cells.join("")))) {
    throw new Problem("no-separator");
  }
  const columns = headings.flatMap(({ column }) => column ?? []);
  const labels = Object.values(table.columns).map(({ label }) => label);
  if (!columns.some(namesRows) || columns.length < Math.min(2, labels.length + 1)) {
    const expected = both(
      labels.map(({ en }) => en).join(", "),
      labels.map(({ ru }) => ru).join(", "),
    );
    throw new Problem("no-header", { expected });
  }
  const ids = columns.map(columnId);
  const twice = columns.find((column, index) => ids.indexOf(columnId(column)) < index);
  if (twice) throw new Problem("column-twice", { column: twice.heading }, headerRow);
  if (lines.length === 0) throw new Problem("no-rows");
  if (lines.length > LIMITS.tableRows) throw new Problem("too-many", { max: LIMITS.tableRows });
}
