import { both } from "@/rules/core/localized";
import { getRow } from "@/rules/core/rule-tables/lookup";
import type { NamedRow } from "@/rules/core/rule-tables/rule-table";
import type { View } from "@/rules/core/view";
import type { FigureView } from "../characters/sheet";

/** The weapons and belongings that this viewer knows to be broken. */
export function brokenThings(view: View, owner: FigureView | undefined): NamedRow[] {
  if (!owner) return [];
  const weapons =
    owner.sheet?.weapons.filter(({ broken }) => broken) ?? owner.outward.broken.weapons;
  const items = owner.sheet?.items.filter(({ broken }) => broken) ?? owner.outward.broken.items;
  return [
    ...weapons.map(({ id, row }) => ({ id, name: getRow(view, "weapons", row).name })),
    ...items.map(({ id, name }) => ({ id, name: both(name, name) })),
  ];
}
