import { isObject, sameJson } from "../json";
import { both, type Localized } from "../localized";
import type { FieldForm } from "../rule-tables/fields";
import type { Values } from "./forms";

/** A row's name is edited as one more of its fields. */
export const NAME_FORM: FieldForm = { type: "words", label: both("Name", "Название") };
export const YES = both("yes", "да");
export const NO = both("no", "нет");

export interface FieldChange {
  label: Localized;
  before: Localized;
  after: Localized;
}

export function isLocalized(value: unknown): value is Localized {
  return isObject(value) && typeof value.en === "string" && typeof value.ru === "string";
}

/** A value as a table shows it. */
export function valueText(form: FieldForm, value: unknown): Localized {
  if (isLocalized(value)) return both(value.en || "—", value.ru || "—");
  if (typeof value === "boolean") return value ? YES : NO;
  if (form.type === "choice" && typeof value === "string") {
    return form.options[value] ?? both(value, value);
  }
  const text =
    value === null || value === undefined ? "—" : [value].flat().join("/").replaceAll("-", "−");
  return both(text, text);
}

export function fieldChanges(
  forms: Record<string, FieldForm>,
  before: Values,
  after: Values,
): FieldChange[] {
  return Object.entries(forms)
    .filter(([key]) => key in after && !sameJson(before[key], after[key]))
    .map(([key, form]) => {
      const [was, is] = [valueText(form, before[key]), valueText(form, after[key])];
      // A reader whose own language did not change is shown the one that did.
      const [en, ru] = [was.en === is.en ? "ru" : "en", was.ru === is.ru ? "en" : "ru"] as const;
      return { label: form.label, before: both(was[en], was[ru]), after: both(is[en], is[ru]) };
    });
}

export function listChanges(changes: readonly FieldChange[]): Localized {
  const list = (locale: keyof Localized): string =>
    changes
      .map(({ label, before, after }) => `${label[locale]}: ${before[locale]} → ${after[locale]}`)
      .join("; ");
  return both(list("en"), list("ru"));
}
