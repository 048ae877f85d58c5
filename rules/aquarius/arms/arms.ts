import type { Localized } from "@/rules/core/localized";
import { findRow, rowsOf } from "@/rules/core/rule-tables/lookup";
import type { NamedRow } from "@/rules/core/rule-tables/rule-table";
import type { View } from "@/rules/core/view";
import type { Gear, Weapon } from "../characters/gear";
import type { FirearmTable, GrenadeTable, MeleeTable } from "./weapon-tables";

export type WeaponChoice = Pick<Weapon, "type" | "row">;

const GRENADES_CARRIED = 2;

export function weaponRows(view: View, type: Weapon["type"]): NamedRow[] {
  if (type === "firearm") return rowsOf<FirearmTable>(view, "weapons");
  if (type === "melee") return rowsOf<MeleeTable>(view, "melee");
  return rowsOf<GrenadeTable>(view, "grenades");
}

export function weaponName(view: View, { type, row }: WeaponChoice): Localized | undefined {
  return weaponRows(view, type).find(({ id }) => id === row)?.name;
}

/** A full magazine, the usual few grenades, or nothing to count. */
export function fullRounds(view: View, { type, row }: WeaponChoice): number {
  if (type === "firearm") return findRow<FirearmTable>(view, "weapons", row)?.magazine ?? 0;
  return type === "grenade" ? GRENADES_CARRIED : 0;
}

/** New weapons, loaded. A weapon's id is unique only within its sheet. */
export function armed(view: View, choices: readonly WeaponChoice[]): Weapon[] {
  return choices.map(({ type, row }, index) => ({
    id: `w${index + 1}`,
    type,
    row,
    rounds: fullRounds(view, { type, row }),
  }));
}

/** A magazine that the rule tables have since made smaller holds no more than it now can. */
export function roundsIn(view: View, weapon: Weapon): number {
  return weapon.type === "firearm"
    ? Math.min(weapon.rounds, fullRounds(view, weapon))
    : weapon.rounds;
}

/** The weapon last used, or else the first firearm, or else the first of any kind. */
export function weaponInHand({ weapons, inHand }: Gear): Weapon | undefined {
  const used = weapons.find(({ id }) => id === inHand);
  return used ?? weapons.find(({ type }) => type === "firearm") ?? weapons[0];
}
