import { isObject } from "../json";
import type { Localized } from "../localized";
import type { Gear, Item, Label, Pockets } from "./item";
import { LIMITS } from "../limits";

export const NO_LABEL: Label = { price: null, imageId: null, note: "", secret: "" };

/** Every sheet with these fields got them from `pocketsSchema`. */
export function hasPockets(sheet: unknown): sheet is Pockets {
  return isObject(sheet) && "items" in sheet && "money" in sheet && "labels" in sheet;
}

export function newItem(id: string, name: string, more: Partial<Item> = {}): Item {
  const plain = { count: 1, grams: 0, broken: false, declared: false, gear: null };
  return { id, name, ...plain, ...NO_LABEL, ...more };
}

export function gearItem(
  id: string,
  { magazine = null, ...gear }: Omit<Gear, "magazine"> & Partial<Gear>,
  more: Partial<Item> = {},
): Item {
  return newItem(id, gear.name.en.slice(0, LIMITS.name), { ...more, gear: { ...gear, magazine } });
}

export function nameOf({ name, gear }: Pick<Item, "name" | "gear">): Localized | string {
  return gear?.name ?? name;
}

export function labelOf({ price, imageId, note, secret }: Label): Label {
  return { price, imageId, note, secret };
}

/** With its row, so that a label does not pass to whatever the GM puts in the same place. */
export function labelKey({ id, gear }: Item): string {
  return `${id}/${gear?.row}`;
}

export function unsecret<Labelled extends Label>(labelled: Labelled): Labelled {
  return { ...labelled, secret: "" };
}

/** A sheet as its own player sees it. */
export function withoutSecrets<Sheet extends Pockets>(sheet: Sheet): Sheet {
  const labels = Object.entries(sheet.labels).map(([key, label]) => [key, unsecret(label)]);
  return { ...sheet, items: sheet.items.map(unsecret), labels: Object.fromEntries(labels) };
}
