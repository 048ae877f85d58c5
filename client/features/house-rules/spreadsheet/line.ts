import type { Line } from "@/client/kit/spreadsheet/lines";
import { foldName, type Row, type Values } from "@/rules/core/house-rules/forms";
import { isLocalized } from "@/rules/core/house-rules/wording";
import { LIMITS } from "@/rules/core/limits";
import { both, type Locale, type Localized } from "@/rules/core/localized";
import { readCell } from "./cells";
import type { Column } from "./columns";
import type { Grid } from "./grid";
import { looksLikeDate, unguard } from "./guard";
import { Problem } from "./problem";
import { headingScale } from "./units";

const SPREADSHEET_ERROR = /^#[\p{L}/0]+[!?]$|^#(N\/A|Н\/Д)$/u;
const LOST_LETTERS = /\uFFFD|\?{3}/;

export interface Cell {
  readonly column: Column;
  readonly heading: string;
  readonly text: string;
}

export function cellsOf({ headings }: Grid, { cells }: Line): Cell[] {
  return headings.flatMap(({ column, index, text }) =>
    column ? [{ column, heading: text, text: cells[index] ?? "" }] : [],
  );
}

/** A row's values with the line's cells laid over them. A column that the file lacks stays as it is. */
export function readValues(cells: readonly Cell[], present: Row | undefined): Values {
  const values: Values = {};
  for (const { column, heading: written, text } of cells) {
    const { key, form, heading } = column;
    if (key === "id") continue;
    try {
      if (SPREADSHEET_ERROR.test(text)) throw new Problem("spreadsheet-error");
      values[key] =
        form.type === "words"
          ? withWords(values[key] ?? present?.[key], column, text)
          : readCell(form, text, headingScale(form, written));
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      throw new Problem(error.code, { ...error.params, column: heading, value: text.slice(0, 60) });
    }
  }
  for (const { column } of cells) {
    const { key, form } = column;
    const words = values[key];
    if (!isLocalized(words)) continue;
    if (form.optional && words.en === "" && words.ru === "") values[key] = null;
    else if (present === undefined) values[key] = both(words.en || words.ru, words.ru || words.en);
  }
  return values;
}

export function readName(cell: string): string {
  return unguard(cell).normalize("NFC").replace(/\s+/g, " ");
}

/** «Легкое» for «Лёгкое ранение», which is no new name. */
export function isShortFor(short: string, name: string): boolean {
  const [some, all] = [wordsOf(short), wordsOf(name)];
  return some.length > 0 && some.every((word) => all.includes(word));
}

export function wordsOf(name: string): string[] {
  return foldName(name).match(/[^\s"«»“”/,()]+/g) ?? [];
}

function withWords(earlier: unknown, { key, locale }: Column, cell: string): Localized {
  const words = isLocalized(earlier) ? earlier : both("", "");
  const isName = key === "name";
  const text = isName ? readName(cell) : unguard(cell).normalize("NFC");
  const same = (known: string): boolean =>
    (isName ? readName(known) : known.trim().normalize("NFC")) === text;
  const unchanged =
    locale === undefined
      ? Object.values(words).some((known) => same(known) || (isName && isShortFor(text, known)))
      : same(words[locale]);
  if (unchanged || (isName && text === "")) return words;

  const max = isName ? LIMITS.name : LIMITS.line * 3;
  if (text.length > max) throw new Problem("too-long", { max });
  if (LOST_LETTERS.test(text) || (isName && /[\p{Cc}\p{Cs}]/u.test(text)))
    throw new Problem("unreadable");
  if (looksLikeDate(cell)) throw new Problem("date");
  if (locale !== undefined) return { ...words, [locale]: text };
  const written: Locale = /\p{Script=Cyrillic}/u.test(text) ? "ru" : "en";
  return words.en === words.ru || text === "" ? both(text, text) : { ...words, [written]: text };
}
