import { metresBetween } from "@/rules/core/map/distance";
import { findRow, getRow } from "@/rules/core/rule-tables/lookup";
import type { RowOf } from "@/rules/core/rule-tables/rule-table";
import type { View } from "@/rules/core/view";
import { figureIn } from "../characters/figures";
import { fromVehicle } from "./firing";
import { modifier, type Part } from "../checks/pool";
import type { Field, FieldRecord } from "./field";
import type { CoverTable } from "../arms/target-tables";
import type { ArmourTable } from "../arms/weapon-tables";
import { OPEN, PLAIN_SPOT, lineKey } from "./spot";
import type { Spot } from "./spot";

/** How one character stands to another. */
export interface Bearing {
  metres: number;
  /** A chase's gap cannot be adjusted; a map's distance can, but only for one attack. */
  source: "chase" | "map" | "field";
  cover: string;
}

export function fieldIn(view: View): Field {
  return view.one<FieldRecord>("field");
}

export function spotOf(view: View, characterId: string): Spot {
  return fieldIn(view).spots[characterId] ?? PLAIN_SPOT;
}

/** Cover that has left the campaign's table counts as none. */
export function coverRow(view: View, id: string): RowOf<CoverTable> {
  return findRow<CoverTable>(view, "cover", id) ?? getRow<CoverTable>(view, "cover", OPEN);
}

export function coverOf(view: View, characterId: string): string {
  return coverRow(view, spotOf(view, characterId).cover ?? fieldIn(view).cover).id;
}

/** If both have a distance of their own, the farther one decides. */
function metresOnField(view: View, from: string, to: string): number {
  const { lines, metres } = fieldIn(view);
  const own = [from, to].flatMap((id) => spotOf(view, id).metres ?? []);
  return lines[lineKey(from, to)]?.metres ?? (own.length > 0 ? Math.max(...own) : metres);
}

export function bearingOf(view: View, from: string, to: string): Bearing {
  const aboard = fromVehicle(view, from, to);
  const adjusted = fieldIn(view).lines[lineKey(from, to)]?.cover;
  const given = adjusted ?? spotOf(view, to).cover ?? aboard.cover ?? fieldIn(view).cover;
  const cover = coverRow(view, given).id;
  if (aboard.metres !== null) return { metres: aboard.metres, source: "chase", cover };
  const measured = metresBetween(view, from, to);
  if (measured !== null) return { metres: measured, source: "map", cover };
  return { metres: metresOnField(view, from, to), source: "field", cover };
}

/** The bearing as an attacker corrects it. */
export function adjustedBearing(
  bearing: Bearing,
  { metres, cover }: { metres?: number | undefined; cover?: string | undefined },
): Bearing {
  const held = bearing.source === "chase";
  return {
    ...bearing,
    metres: held ? bearing.metres : (metres ?? bearing.metres),
    cover: cover ?? bearing.cover,
  };
}

export function coverParts(view: View, cover: string): Part[] {
  const { name, dice } = coverRow(view, cover);
  return modifier(name, -dice, "shooting");
}

/** Nothing, to a viewer who cannot see the sheet. */
export function armourParts(view: View, characterId: string): Part[] {
  const worn = figureIn(view, characterId)?.sheet?.armour;
  const dice = worn ? (findRow<ArmourTable>(view, "armour", worn)?.dice ?? 0) : 0;
  return modifier("armour", -dice, "shooting");
}

/** What the GM added to this fighter's attacks and defences, and to this one roll. */
export function rulingParts(view: View, characterId: string, once = 0): Part[] {
  return modifier("ruling", spotOf(view, characterId).modifier + once, "gm-ruling");
}
