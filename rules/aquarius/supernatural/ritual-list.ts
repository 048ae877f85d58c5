import type { NamedRow } from "@/rules/core/tables/table";
import type { View } from "@/rules/core/view";

export const RITUAL_PRICE = 3;

/** The rituals that this viewer could learn. */
export function ritualsIn(view: View): readonly NamedRow[] {
  return view.all("ritual") as never;
}
