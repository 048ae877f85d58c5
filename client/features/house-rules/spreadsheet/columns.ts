import { foldName, type TableForm } from "@/rules/core/house-rules/forms";
import { NAME_FORM } from "@/rules/core/house-rules/wording";
import { both, LOCALES, type Locale, type Localized } from "@/rules/core/localized";
import type { FieldForm } from "@/rules/core/rule-tables/fields";
import { unguard } from "./guard";

/** A spreadsheet's column. Words take one for each language, or a single one for both. */
export interface Column {
  readonly key: string;
  readonly form: FieldForm;
  readonly locale?: Locale;
  readonly heading: Localized;
}

export const ID_COLUMN: Column = { key: "id", form: NAME_FORM, heading: both("id", "id") };

const LANGUAGES = { en: both("English", "англ."), ru: both("Russian", "рус.") };
const LANGUAGE_MARKS = {
  en: ["en", "eng", "english", "англ", "английский", "английское", "поанглийски"],
  ru: ["ru", "rus", "russian", "рус", "русский", "русское", "порусски"],
};

export function columnsOf({ columns }: TableForm): Column[] {
  const fields = Object.entries({ name: NAME_FORM, ...columns }).flatMap(
    ([key, form]): Column[] => {
      const whole = { key, form, heading: form.label };
      if (form.type !== "words") return [whole];
      const halves = LOCALES.map((locale) => {
        const heading = (reader: Locale): string =>
          `${form.label[reader]} (${LANGUAGES[locale][reader]})`;
        return { key, form, locale, heading: both(heading("en"), heading("ru")) };
      });
      return [whole, ...halves];
    },
  );
  return [...fields, ID_COLUMN];
}

function squeeze(text: string): string {
  return foldName(text).replace(/[^\p{L}\p{N}]/gu, "");
}

/** "Range, m" and "Range (m)" are both "Range". */
function withoutUnit(text: string): string {
  return squeeze(text.replace(/[,([].*/s, ""));
}

function spellings({ key, form, locale, heading }: Column): string[] {
  if (locale === undefined) return [key, heading.en, heading.ru].map(squeeze);
  const labels = [key, form.label.en, form.label.ru].map(squeeze);
  return labels.flatMap((label) => LANGUAGE_MARKS[locale].map((mark) => label + mark));
}

/** Makes the function that finds the column which a heading means, in either language. */
export function columnFinder(table: TableForm): (heading: string) => Column | undefined {
  const columns = columnsOf(table);
  const exact = new Map(
    columns.flatMap((column) => spellings(column).map((word) => [word, column] as const)),
  );
  // A label wins over another column's key.
  for (const column of columns)
    for (const label of Object.values(column.heading)) exact.set(squeeze(label), column);
  const wholes = columns.filter(({ locale }) => locale === undefined);
  const titles = [table.name, ...Object.values(table.title)]
    .flatMap((title) => [title, ...title.split(" ")])
    .map(squeeze);

  return (cell) => {
    const heading = unguard(cell);
    const found = exact.get(squeeze(heading));
    const stem = withoutUnit(heading);
    if (found !== undefined || stem.length < 3) return found;
    const labelled = (fits: (label: string) => boolean): Column[] =>
      wholes.filter((column) => Object.values(column.heading).some(fits));
    const same = labelled((label) => withoutUnit(label) === stem);
    const near =
      same.length > 0 ? same : labelled((label) => squeeze(label.split(/\s/)[0] ?? "") === stem);
    if (near.length === 1) return near[0];
    // The names are often headed by the table's own title, in the singular.
    const namesRows = ["имя", "наименование", "title"].includes(stem);
    return namesRows || (stem.length > 3 && titles.some((title) => title.startsWith(stem)))
      ? columns[0]
      : undefined;
  };
}
