import type { ReactNode } from "react";
import { useLocalized } from "@/client/i18n/hooks";
import { useView } from "@/client/kit/hooks";
import type { CharacterProps } from "@/client/kit/slots/slots";
import { fullRounds, roundsIn, weaponInHand, weaponName } from "@/rules/aquarius/arms/arms";
import type { Weapon } from "@/rules/aquarius/characters/gear";
import type { FigureView } from "@/rules/aquarius/characters/sheet";
import type { View } from "@/rules/core/view";

/** "26/30" for a firearm, "×2" for grenades. */
export function countOf(view: View, weapon: Weapon): string {
  if (weapon.type === "firearm") return `${roundsIn(view, weapon)}/${fullRounds(view, weapon)}`;
  return weapon.type === "grenade" ? `×${weapon.rounds}` : "";
}

export function WeaponLine({ character: { sheet } }: CharacterProps<FigureView>): ReactNode {
  const localized = useLocalized();
  const view = useView();
  const weapon = sheet && weaponInHand(sheet);
  if (!weapon) return null;
  const empty = weapon.type !== "melee" && weapon.rounds === 0;
  return (
    <span className={empty ? "text-harm" : undefined}>
      {localized(weaponName(view, weapon) ?? "")} {countOf(view, weapon)}
    </span>
  );
}
