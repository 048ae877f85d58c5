import { findRow, settingsOf } from "@/rules/core/rule-tables/lookup";
import type { NamedRow } from "@/rules/core/rule-tables/rule-table";
import type { Item } from "@/rules/core/things/item";
import { gearItem } from "@/rules/core/things/pockets";
import { roundsName } from "@/rules/core/things/text";
import type { View } from "@/rules/core/view";
import type { WeaponChoice } from "./arms";
import type { AmmunitionSettings } from "./settings";
import type { FirearmTable } from "./weapon-tables";

export function roundsItem(id: string, firearm: NamedRow, count: number): Item {
  const gear = { sort: "rounds", row: firearm.id, name: roundsName(firearm.name) };
  return gearItem(id, gear, { count });
}

/** What a new character carries for their guns, in a campaign that counts spare rounds. */
export function startingRounds(view: View, weapons: readonly WeaponChoice[]): Item[] {
  const { reserve, spareMagazines } = settingsOf<AmmunitionSettings>(view, "ammunition");
  if (!reserve || spareMagazines === 0) return [];
  const rows = new Set(weapons.flatMap(({ type, row }) => (type === "firearm" ? row : [])));
  return [...rows].flatMap((row, index) => {
    const firearm = findRow<FirearmTable>(view, "weapons", row);
    return firearm
      ? roundsItem(`rounds-${index + 1}`, firearm, firearm.magazine * spareMagazines)
      : [];
  });
}
