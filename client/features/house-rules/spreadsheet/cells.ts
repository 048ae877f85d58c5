import { foldName } from "@/rules/core/house-rules/forms";
import { NO, YES } from "@/rules/core/house-rules/wording";
import { both, type Locale } from "@/rules/core/localized";
import type { FieldForm } from "@/rules/core/rule-tables/fields";
import { guard, looksLikeDate, unguard } from "./guard";
import { Problem } from "./problem";
import { isMeasured, sizeOf } from "./units";

type Form<Type> = Extract<FieldForm, { type: Type }>;

const NOTHING = /^[-−–—]?$/;
const NONE = /^(no|none|нет)$/;
const TRUE = /^(yes|y|true|1|x|\+|✓|✔|да|д|х|истина)$/;
const FALSE = /^(no|n|false|0|нет|н|ложь)$/;
/** What is left of a date in a cell that shows no year, or that was turned back into a number. */
const DATE_REMAINS = /^(0\d[./-]\d\d|\d\d[./-]0\d|\d{1,2}[./]\d{1,2}[./]\d\d|[345]\d{4})$/;

const WITH_UNIT = /^(.*?\d) ?(\p{L}[\p{L}/]*\d*)\.?$/u;
const PIECES = /(?<=\d) ?(?:шт|патр\p{L}*|pcs|rds|rounds?)\.?$/u;
const OVER = /^(?:>|over|more than|больше|более|свыше) ?(?=\d)/;
const AT_LEAST = /^(?:>=|≥|от|from) ?(?=\d)|(?<=\d) ?\+$/;

/** The value of a cell of any type but words, in a column of units of `scale`. Throws a `Problem`. */
export function readCell(form: FieldForm, cell: string, scale: number): unknown {
  const text = foldName(unguard(cell));
  if (NOTHING.test(text)) {
    if (form.optional) return null;
    if (form.type === "flag") return false;
    throw new Problem("empty");
  }
  if (form.type === "flag") return readFlag(text);
  if (form.type === "choice") return readChoice(form, text);
  if (form.optional && NONE.test(text)) return null;
  if (looksLikeDate(text) && unguard(cell) === cell) throw new Problem("date");
  if (form.type === "integers") return readList(form, ...measure(form, text, scale));
  if (form.type === "integer") {
    if (!form.exceeded) return readInteger(form, ...measure(form, text, scale));
    if (!AT_LEAST.test(text)) return readInteger(form, text.replace(OVER, ""), 1);
    const bounds = { min: form.min + 1, max: form.max + 1 };
    return readInteger(bounds, text.replace(AT_LEAST, ""), 1) - 1;
  }
  throw new Error("Words are read a language at a time");
}

export function writeCell(form: FieldForm, value: unknown, locale: Locale): string {
  if (typeof value === "number") return String(value);
  if (typeof value === "boolean") return (value ? YES : NO)[locale];
  if (Array.isArray(value)) return guard(value.join("/"));
  const option = form.type === "choice" ? form.options[String(value)] : undefined;
  return guard(option?.[locale] ?? "");
}

function readFlag(text: string): boolean {
  if (!TRUE.test(text) && !FALSE.test(text)) throw new Problem("not-flag");
  return TRUE.test(text);
}

function readChoice({ options }: Form<"choice">, text: string): string {
  const named = Object.entries(options);
  const [key] =
    named.find(([, { en, ru }]) => [en, ru].map(foldName).includes(text)) ??
    named.find(([option]) => foldName(option) === text) ??
    [];
  if (key !== undefined) return key;
  const list = (locale: Locale): string => named.map(([, name]) => name[locale]).join(", ");
  throw new Problem("not-choice", { options: both(list("en"), list("ru")) });
}

/** A unit in the cell wins over the heading's. */
function measure(form: FieldForm, text: string, scale: number): [figure: string, scale: number] {
  if (!isMeasured(form)) return [text.replace(PIECES, ""), scale];
  const [, figure, unit] = WITH_UNIT.exec(text) ?? [];
  if (figure === undefined || unit === undefined || /^e\d/.test(unit)) return [text, scale];
  return [figure, sizeOf(form, unit)];
}

function readInteger(
  { min, max }: { min: number; max: number },
  text: string,
  scale: number,
): number {
  const plain = text.replace(/^[−–—‒‐]\s?/, "-").replace(/(?<=\d) (?=\d{3}\b)/g, "");
  const figure = Number(plain.replace(",", "."));
  // 3,625 kg cannot be thousands, as no column holds so much.
  const mayBeThousands = scale === 1 || figure * 1000 * scale <= max;
  if (mayBeThousands && /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/.test(plain)) {
    throw new Problem("ambiguous-number");
  }
  const written = /^[+-]?\d+([.,]\d+)?(e[+-]?\d+)?$/.test(plain);
  const value = scale === 1 ? figure : Math.round(figure * scale);
  if (!written || !Number.isInteger(value)) throw new Problem("not-integer");
  if (value < min || value > max) throw new Problem("out-of-range", { min, max });
  return value + 0;
}

function readList(form: Form<"integers">, text: string, scale: number): number[] {
  // With a dash, two numbers could be a range, and three a date.
  const parts = text.split(
    form.length > 3 ? /\s*[/\\|⁄∕]\s*|(?<=\d)\s*\p{Pd}\s*/u : /\s*[/\\|⁄∕]\s*/,
  );
  const fits = parts.length === form.length;
  if (DATE_REMAINS.test(text) && (!fits || /\b0\d/.test(text))) throw new Problem("date");
  if (!fits) throw new Problem("not-list", { length: form.length });
  const list = parts.map((part) => readInteger(form, ...measure(form, part, scale)));
  const [first = 0, second = 0] = list;
  if (form.partOfFirst && second > first) throw new Problem("not-falling");
  if (form.ascending && !rises(list)) throw new Problem("not-rising");
  return list;
}

export function rises(list: readonly number[]): boolean {
  return list.every((value, index) => value > (list[index - 1] ?? -Infinity));
}
