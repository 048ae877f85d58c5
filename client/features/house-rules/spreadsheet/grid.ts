import Papa from "papaparse";
import type { TableForm } from "@/rules/core/house-rules/forms";
import { both } from "@/rules/core/localized";
import { columnFinder, type Column } from "./columns";
import { Problem } from "./problem";

const SEPARATORS = ["\t", ";", ","];
const ROWS_ABOVE_HEADER = 30;

export interface Line {
  /** As a spreadsheet numbers it. */
  readonly row: number;
  readonly cells: readonly string[];
}

export interface Grid {
  readonly headings: readonly string[];
  /** What each heading means, where it means anything. */
  readonly columns: readonly (Column | undefined)[];
  readonly lines: readonly Line[];
}

/** Finds the separator and the header together: they are the pair that names the most columns. */
export function readGrid(table: TableForm, given: string): Grid {
  const text = given
    .replace(/^\uFEFF/, "")
    .replace(/\r\n?/g, "\n")
    .replace(/^```\w*$/gm, "");
  if (text.trim() === "") throw new Problem("blank");
  const find = columnFinder(table);

  const candidates = SEPARATORS.flatMap((separator) => {
    const { lines, unclosed } = split(text, separator);
    return lines.slice(0, ROWS_ABOVE_HEADER).map(({ row, cells }, index) => {
      const columns = cells.map(find);
      const known = new Set(columns.filter((column) => column !== undefined));
      const keyed = [...known].some(({ key }) => key === "name" || key === "id");
      const grid = { headings: cells, columns, lines: lines.slice(index + 1) };
      return { grid, row, unclosed, score: keyed ? known.size : 0 };
    });
  });
  const best = candidates.toSorted((a, b) => b.score - a.score)[0];
  // One heading alone may be a title, unless the table has nothing but names.
  if (!best || best.score < Math.min(2, Object.keys(table.columns).length + 1)) {
    const labels = Object.values(table.columns).map(({ label }) => label);
    const expected = both(
      labels.map(({ en }) => en).join(", "),
      labels.map(({ ru }) => ru).join(", "),
    );
    throw new Problem("no-header", { expected });
  }

  const { grid, row, unclosed } = best;
  if (unclosed !== undefined) throw new Problem("quote", {}, unclosed);
  const twice = grid.columns.find(
    (column, index) => column && grid.columns.indexOf(column) < index,
  );
  if (twice) throw new Problem("column-twice", { column: twice.heading }, row);
  if (grid.lines.length === 0) throw new Problem("no-rows");
  return grid;
}

function split(text: string, delimiter: string): { lines: Line[]; unclosed: number | undefined } {
  const spacedQuotes = new RegExp(`(^|${delimiter}) *("[^"]*(?:""[^"]*)*")`, "gm");
  const options = { delimiter, newline: "\n" } as const;
  let { data, errors } = Papa.parse<string[]>(text.replace(spacedQuotes, "$1$2"), options);
  // Copied cells are not quoted, so a quote that starts one is part of its text.
  if (errors.length > 0 && delimiter === "\t") {
    ({ data, errors } = Papa.parse<string[]>(text, { ...options, fastMode: true }));
  }
  const lines = data
    .map((cells, index) => ({
      row: index + 1,
      cells: cells.map((cell) => cell.replaceAll("\0", "").trim()),
    }))
    .filter(({ cells }) => cells.some((cell) => cell !== ""));
  return { lines, unclosed: errors[0] && (errors[0].row ?? 0) + 1 };
}
