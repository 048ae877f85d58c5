import { settingsOf } from "@/rules/core/rule-tables/lookup";
import type { Item, Pockets } from "@/rules/core/things/item";
import type { View } from "@/rules/core/view";
import { sum } from "@/rules/dice/dice";
import type { AmmunitionSettings } from "./settings";

export function spareRounds({ items }: Pockets, row: string): Item[] {
  return items.filter(({ gear, broken }) => gear?.sort === "rounds" && gear.row === row && !broken);
}

/** The rounds that are carried for a firearm. Null in a campaign that does not count them. */
export function reserveFor(view: View, sheet: Pockets, row: string): number | null {
  const { reserve } = settingsOf<AmmunitionSettings>(view, "ammunition");
  return reserve ? sum(spareRounds(sheet, row).map(({ count }) => count)) : null;
}
