import { findRow, settingsOf } from "@/rules/core/rule-tables/lookup";
import type { View } from "@/rules/core/view";
import { sum } from "@/rules/dice/dice";
import type { WeaponTable } from "../characters/weapon-tables";
import { carriedBy } from "./lookup";
import type { Sheet } from "../characters/sheet";
import type { CharacterSettings } from "../characters/tables";

export interface Load {
  grams: number;
  limit: number;
}

/** Going over the limit only earns a warning on the sheet. */
export function loadOf(view: View, sheet: Sheet, characterId?: string): Load {
  const { kilosPerStrength, grenadeGrams } = settingsOf<CharacterSettings>(view, "characters");
  const weights = [
    ...sheet.weapons.map(({ row }) => findRow<WeaponTable>(view, "weapons", row)?.grams ?? 0),
    ...sheet.items.map(({ grams, count }) => grams * count),
    ...(characterId ? carriedBy(view, characterId) : []).map(({ grams }) => grams),
    sheet.grenades * grenadeGrams,
  ];
  return { grams: sum(weights), limit: sheet.attributes.strength * kilosPerStrength * 1000 };
}
