import type { Localized } from "@/rules/core/localized";
import { refuse } from "@/rules/core/refusal";
import { getRow, settingsOf } from "@/rules/core/rule-tables/lookup";
import type { RowOf } from "@/rules/core/rule-tables/rule-table";
import type { View } from "@/rules/core/view";
import type { Sheet, Weapon } from "./sheet";
import type { CharacterSettings } from "./tables";
import type { ClassTable, WeaponTable } from "./weapon-tables";

/** A weapon on a sheet, or bare hands, with all that the tables say of it. */
export interface Arm
  extends Pick<RowOf<ClassTable>, "mode" | "least" | "most">, Omit<Weapon, "id" | "row"> {
  /** Null for bare hands. */
  id: string | null;
  name: Localized;
  className: Localized;
  /** Null if it fires nothing. */
  magazine: number | null;
  /** Hands, fangs and claws need no drawing, and can make a special attack. */
  unarmed: boolean;
  ready: boolean;
}

export function armOf(view: View, sheet: Sheet, weaponId: string | null): Arm {
  const weapon = sheet.weapons.find(({ id }) => id === weaponId);
  if (weaponId !== null && !weapon) refuse("no-such-thing", {}, "missing");
  const row = weapon && getRow<WeaponTable>(view, "weapons", weapon.row);
  const { id, name, mode, least, most } = getRow<ClassTable>(
    view,
    "weapon-classes",
    row?.class ?? "hands",
  );
  const { loaded = 0, spare = 0, broken = false } = weapon ?? {};
  const unarmed = id === "hands";
  return {
    id: weaponId,
    mode,
    least,
    most,
    loaded,
    spare,
    broken,
    unarmed,
    name: row?.name ?? name,
    className: name,
    magazine: mode === "strike" ? null : (row?.magazine ?? null),
    ready: unarmed || sheet.drawn === weaponId,
  };
}

/** Every weapon on the sheet, then bare hands for those with no fangs or claws. */
export function armsOf(view: View, sheet: Sheet): Arm[] {
  const arms = sheet.weapons.map(({ id }) => armOf(view, sheet, id));
  return arms.some(({ unarmed, broken }) => unarmed && !broken)
    ? arms
    : [...arms, armOf(view, sheet, null)];
}

export function newWeapon(view: View, row: string, id: string): Weapon {
  const loaded = getRow<WeaponTable>(view, "weapons", row).magazine ?? 0;
  const { spareMagazines } = settingsOf<CharacterSettings>(view, "characters");
  return { id, row, loaded, spare: loaded * spareMagazines, broken: false };
}

export function roundsToReload({ name: weapon, magazine, loaded, spare }: Arm): number {
  if (magazine === null || loaded >= magazine) refuse("nothing-to-reload", { weapon }, "conflict");
  if (spare === 0) refuse("no-spare-rounds", { weapon }, "conflict");
  return Math.min(spare, magazine - loaded);
}
