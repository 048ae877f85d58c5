import { foldName, type TableForm } from "@/rules/core/house-rules/forms";
import { NAME_FORM } from "@/rules/core/house-rules/wording";
import { both, LOCALES, type Locale, type Localized } from "@/rules/core/localized";
import type { FieldForm } from "@/rules/core/rule-tables/fields";
import { unguard } from "./guard";
import { isUnit } from "./units";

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

/** Words that books and GMs use for one thing. */
const SYNONYMS = [
  ["повреждение", "повреждения", "повреждению", "пв", "урон", "урона", "урону", "ущерб"],
  ["damage", "dmg"],
  ["очередь", "оч"],
  ["burst", "rof"],
  ["точность", "дальность", "дистанция", "дистанции"],
  ["range", "ranges", "distance", "accuracy"],
  ["магазин", "обойма", "патроны", "патронов", "емкость", "боезапас"],
  ["magazine", "ammo", "capacity", "clip", "rounds"],
  ["вес", "масса"],
  ["weight", "mass", "wt"],
  ["модификатор", "штраф"],
  ["penalty", "modifier"],
  ["больше", "порог"],
  ["exceeds", "threshold"],
  ["кружков", "кружки", "ячейки", "ячеек"],
  ["кубиков", "кубики", "кубы"],
  ["поглощает", "поглощение", "защита"],
  ["stopped", "protection", "soak"],
  ["маневренность", "управляемость"],
  ["цена", "стоимость"],
  ["price", "cost"],
  ["тип", "вид"],
  ["kind", "type"],
  ["атрибут", "характеристика"],
  ["название", "имя", "наименование"],
  ["name", "title"],
];
const USUAL = new Map(
  SYNONYMS.flatMap(([word = "", ...others]) => others.map((other) => [other, word])),
);

/** Tells a column from the others of its table. */
export function columnId({ key, locale }: Column): string {
  return locale === undefined ? key : `${key}.${locale}`;
}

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

/** The words that carry a heading's meaning, each in its usual form. */
function keywords(heading: string): string[] {
  const words = foldName(heading.replace(/[,([].*/s, "")).match(/[\p{L}\p{N}/]+/gu) ?? [];
  return words
    .filter((word, index) => word.length > 1 && !(index > 0 && isUnit(word)))
    .map((word) => USUAL.get(word) ?? word);
}

export interface Meaning {
  column: Column;
  /** False for a synonym, a short form or a part of the label. */
  sure: boolean;
}

/** Makes the function that finds the column which a heading means, in either language. */
export function columnFinder(table: TableForm): (heading: string) => Meaning | undefined {
  const columns = columnsOf(table);
  const exact = new Map(
    columns.flatMap((column) => spellings(column).map((word) => [word, column] as const)),
  );
  // A label wins over another column's key.
  for (const column of columns)
    for (const label of Object.values(column.heading)) exact.set(squeeze(label), column);
  const labels = columns
    .filter(({ locale }) => locale === undefined)
    .flatMap((column) =>
      Object.values(column.heading).map((text) => ({
        column,
        stem: withoutUnit(text),
        words: keywords(text),
      })),
    );
  const labelled = (fits: (label: (typeof labels)[number]) => boolean): Column[] => [
    ...new Set(labels.filter(fits).map(({ column }) => column)),
  ];
  const titles = [table.name, ...Object.values(table.title)]
    .flatMap((title) => [title, ...title.split(" ")])
    .map(squeeze);

  function guess(heading: string): Column | undefined {
    const stem = withoutUnit(heading);
    const words = keywords(heading);
    const among = (known: string[]): boolean =>
      words.every((word) =>
        known.some((each) => each === word || (word.length > 2 && each.startsWith(word))),
      );
    if (words.length === 0) return undefined;
    const leading = labelled((label) => among(label.words.slice(0, 1)));
    if (leading.length === 1) return leading[0];
    // The names are often headed by the table's own title, in the singular.
    if (stem.length > 3 && titles.some((title) => title.startsWith(stem))) return columns[0];
    const near = labelled((label) => among(label.words));
    return near.length === 1 ? near[0] : undefined;
  }

  return (cell) => {
    const heading = unguard(cell);
    const stem = withoutUnit(heading);
    const [same, twin] = labelled((label) => label.stem === stem);
    const found = exact.get(squeeze(heading)) ?? (twin ? undefined : same);
    const column = found ?? guess(heading);
    return column && { column, sure: found !== undefined };
  };
}
