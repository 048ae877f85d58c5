import { CsvError, parse } from "csv-parse/browser/esm/sync";

/** Stands for any run of spaces that lines columns up, as in a page of a book. */
const GAP = "  ";
const SEPARATORS = ["\t", ";", ",", "|", GAP];
const ROWS_ABOVE_HEADER = 30;
/** What Markdown draws around a table, and under its header. */
const MARKDOWN_RULE = /^(```\w*|:?-{3,}:?)$/;

export interface Line {
  /** As a spreadsheet numbers it. */
  readonly row: number;
  readonly cells: readonly string[];
}

export interface Lines {
  /** The header and all below it, without the empty ones. */
  readonly lines: Line[];
  /** The row at which a broken quotation stopped the reading. */
  readonly brokenAt: number | undefined;
}

function split(text: string, separator: string, most: number): Lines {
  const delimiter = separator === GAP ? "\t" : separator;
  const lines: Line[] = [];
  let row = 0;
  try {
    parse(separator === GAP ? text.replace(/^ +/gm, "").replace(/ {2,}/g, "\t") : text, {
      delimiter,
      bom: true,
      record_delimiter: ["\r\n", "\n", "\r"],
      // Copied cells are not quoted, so a quote that starts one may be part of its text.
      trim: delimiter !== "\t",
      relax_quotes: true,
      relax_column_count: true,
      to: most,
      on_record(record: string[]) {
        const cells = record.map((cell) => cell.trim());
        const filled = cells.filter((cell) => cell !== "");
        row += 1;
        if (filled.every((cell) => MARKDOWN_RULE.test(cell))) return null;
        lines.push({ row, cells });
        return record;
      },
    });
    return { lines, brokenAt: undefined };
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    return { lines, brokenAt: row + 1 };
  }
}

/**
 * Finds the separator and the header together: they are the pair with the most headings that
 * `known` counts, and then with the most cells. It reads one line more than `most` under the header.
 */
export function readLines(
  text: string,
  known: (cells: readonly string[]) => number,
  most: number,
): Lines {
  const candidates = SEPARATORS.flatMap((separator) => {
    const { lines } = split(text, separator, ROWS_ABOVE_HEADER);
    return lines.map(({ cells }, index) => {
      const width = cells.filter((cell) => cell !== "").length;
      // One cell alone may be a title.
      return { separator, index, width, score: width > 1 ? known(cells) : 0 };
    });
  });
  const { separator = "\t", index = 0 } =
    candidates.toSorted((a, b) => b.score - a.score || b.width - a.width)[0] ?? {};
  const { lines, brokenAt } = split(text, separator, index + most + 2);
  return { lines: lines.slice(index), brokenAt };
}
