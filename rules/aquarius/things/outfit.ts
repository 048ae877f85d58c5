import { findRow, rowsOf } from "@/rules/core/rule-tables/lookup";
import type { Item } from "@/rules/core/things/item";
import type { Outfit } from "@/rules/core/things/outfit";
import { gearItem } from "@/rules/core/things/pockets";
import type { View } from "@/rules/core/view";
import { fullRounds, roundsIn, weaponName, weaponRows } from "../arms/arms";
import { roundsItem } from "../arms/rounds";
import type { ArmourTable, FirearmTable } from "../arms/weapon-tables";
import { figureIn } from "../characters/figures";
import type { Weapon } from "../characters/gear";
import type { Sheet } from "../characters/sheet";
import { fighterIn } from "../rounds/order";

/** The sort of armour, and the id of the piece that is worn. */
export const ARMOUR = "armour";
const TYPES: readonly Weapon["type"][] = ["firearm", "melee", "grenade"];
const BODY_PARTS = ["fist", "teeth"];

function isBodyPart({ type, row }: Weapon): boolean {
  return type === "melee" && BODY_PARTS.includes(row);
}

function weaponItem(view: View, weapon: Weapon): Item[] {
  const { id, type, row, rounds } = weapon;
  const name = weaponName(view, weapon);
  const count = type === "grenade" ? rounds : 1;
  if (!name || count === 0 || isBodyPart(weapon)) return [];
  const magazine = { loaded: roundsIn(view, weapon), of: fullRounds(view, weapon) };
  const gear = { sort: type, row, name, magazine: type === "firearm" ? magazine : null };
  return [gearItem(id, gear, { count })];
}

function armourItem(view: View, row: string | null): Item[] {
  const name = findRow<ArmourTable>(view, "armour", row ?? "")?.name;
  return name && row ? [gearItem(ARMOUR, { sort: ARMOUR, row, name })] : [];
}

/** The type of a weapon that the tables still hold. */
export function weaponTypeOf(view: View, { gear }: Item): Weapon["type"] | undefined {
  return TYPES.find((type) => gear?.sort === type && weaponName(view, { type, row: gear.row }));
}

export function isArmour(view: View, { gear }: Item): boolean {
  return gear?.sort === ARMOUR && armourItem(view, gear.row).length > 0;
}

/** The reverse of `worn`: the gear of a sheet that wears just these. */
export function gearOf(
  view: View,
  sheet: Sheet,
  worn: readonly Item[],
): Pick<Sheet, "weapons" | "armour" | "inHand"> {
  const weapons = worn.flatMap((item): Weapon[] => {
    const { id, count, gear } = item;
    const type = weaponTypeOf(view, item);
    const rounds = type === "grenade" ? count : (gear?.magazine?.loaded ?? 0);
    return type && gear ? [{ id, type, row: gear.row, rounds }] : [];
  });
  return {
    weapons: [...weapons, ...sheet.weapons.filter(isBodyPart)],
    armour: worn.find((item) => isArmour(view, item))?.gear?.row ?? null,
    inHand: null,
  };
}

export const outfit: Outfit = {
  worn(view, characterId) {
    const sheet = figureIn(view, characterId)?.sheet;
    if (!sheet) return [];
    const weapons = sheet.weapons.flatMap((weapon) => weaponItem(view, weapon));
    return [...weapons, ...armourItem(view, sheet.armour)];
  },
  catalogue: (view) => [
    ...TYPES.flatMap((type) =>
      weaponRows(view, type).flatMap(({ id: row }) => {
        const rounds = type === "firearm" ? fullRounds(view, { type, row }) : 1;
        return weaponItem(view, { id: "new", type, row, rounds });
      }),
    ),
    ...rowsOf<ArmourTable>(view, "armour").flatMap(({ id }) => armourItem(view, id)),
    ...rowsOf<FirearmTable>(view, "weapons").map((firearm) => roundsItem("new", firearm, 1)),
  ],
  isWearable: (view, _, item) =>
    !item.broken && (isArmour(view, item) || !!weaponTypeOf(view, item)),
  isFighting: (view, characterId) => fighterIn(view, characterId) !== undefined,
};
