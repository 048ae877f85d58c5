import { sameJson } from "../json";
import type { Row, SettingsForm, TableForm, Values } from "./forms";

/** Where a value comes from: the game's own text, our house default, or this campaign's GM. */
export type Origin = "book" | "house" | "changed";

export function cellOrigin(form: TableForm, row: Row, key: string): Origin {
  const initial = form.defaults.find(({ id }) => id === row.id);
  if (!initial || !sameJson(initial[key], row[key])) return "changed";
  const book = form.book?.[row.id];
  return book === true || book?.includes(key) ? "book" : "house";
}

export function settingOrigin(form: SettingsForm, values: Values, key: string): Origin {
  if (!sameJson(form.defaults[key], values[key])) return "changed";
  return form.book.includes(key) ? "book" : "house";
}
