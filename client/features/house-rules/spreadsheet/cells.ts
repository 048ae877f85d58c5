import { foldName } from "@/rules/core/house-rules/forms";
import { NO, YES } from "@/rules/core/house-rules/wording";
import { both, type Locale } from "@/rules/core/localized";
import type { FieldForm } from "@/rules/core/rule-tables/fields";
import { guard, looksLikeDate, unguard } from "./guard";
import { Problem } from "./problem";

type Form<Type> = Extract<FieldForm, { type: Type }>;

const NOTHING = /^[-−–—]?$/;
const TRUE = /^(yes|y|true|1|x|\+|✓|✔|да|д|х|истина)$/;
const FALSE = /^(no|n|false|0|нет|н|ложь)$/;
/** What is left of a date in a cell that shows no year, or that was turned back into a number. */
const DATE_REMAINS = /^(0\d[./-]\d\d|\d\d[./-]0\d|\d{1,2}[./]\d{1,2}[./]\d\d|[345]\d{4})$/;

/** The value of a cell of any type but words. Throws a `Problem`. */
export function readCell(form: FieldForm, cell: string): unknown {
  const text = foldName(unguard(cell));
  if (NOTHING.test(text)) {
    if (form.optional) return null;
    if (form.type === "flag") return false;
    throw new Problem("empty");
  }
  if (form.type === "flag") return readFlag(text);
  if (form.type === "choice") return readChoice(form, text);
  if (looksLikeDate(text) && unguard(cell) === cell) throw new Problem("date");
  if (form.type === "integers") return readList(form, text);
  if (form.type === "integer") return readInteger(form, text);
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

function readInteger({ min, max }: { min: number; max: number }, text: string): number {
  const plain = text.replace(/^[−–—‒‐]\s?/, "-").replace(/(?<=\d) (?=\d{3}\b)/g, "");
  if (/^[+-]?[1-9]\d{0,2}[.,]\d{3}$/.test(plain)) throw new Problem("ambiguous-number");
  const written = /^[+-]?\d+([.,]\d+)?(e[+-]?\d+)?$/.test(plain);
  const value = Number(plain.replace(",", "."));
  if (!written || !Number.isInteger(value)) throw new Problem("not-integer");
  if (value < min || value > max) throw new Problem("out-of-range", { min, max });
  return value + 0;
}

function readList(form: Form<"integers">, text: string): number[] {
  const parts = text.split(/\s*[/\\|⁄∕]\s*/);
  const fits = parts.length === form.length;
  if (DATE_REMAINS.test(text) && (!fits || /\b0\d/.test(text))) throw new Problem("date");
  if (!fits) throw new Problem("not-list", { length: form.length });
  const list = parts.map((part) => readInteger(form, part));
  if (form.ascending && !rises(list)) throw new Problem("not-rising");
  return list;
}

export function rises(list: readonly number[]): boolean {
  return list.every((value, index) => value > (list[index - 1] ?? -Infinity));
}
