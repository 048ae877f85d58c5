import { mapOnTable } from "@/rules/core/map/distance";
import { findRow, getRow } from "@/rules/core/rule-tables/lookup";
import type { RowOf } from "@/rules/core/rule-tables/rule-table";
import type { View } from "@/rules/core/view";
import type { CoverTable } from "../arms/target-tables";
import type { ArmourTable } from "../arms/weapon-tables";
import { figureIn } from "../characters/figures";
import { modifier, type Part } from "../checks/pool";
import { rideOf, vehicleOf } from "../vehicles/lane";
import { fieldIn, type Ground, metresApart, placeOf, planeIn, spotOf, tokenOf } from "./place";
import { correctedMetres, metresOnPlane } from "./plane";
import { lineKey, OPEN } from "./spot";
import type { Point } from "@/rules/core/map/geometry";
import { type Screen, screenBetween } from "./between";

/** How one character stands to another. */
export interface Bearing extends Partial<Screen> {
  metres: number;
  /** Where it is measured. */
  on: Ground;
  cover: string;
}

const ONE_VEHICLE_METRES = 1;

/** Cover that has left the campaign's table counts as none. */
export function coverRow(view: View, id: string): RowOf<CoverTable> {
  return findRow<CoverTable>(view, "cover", id) ?? getRow<CoverTable>(view, "cover", OPEN);
}

function bodywork(view: View, characterId: string): string | undefined {
  const car = rideOf(view, characterId);
  if (!car) return undefined;
  const { kind } = vehicleOf(view, car);
  return kind === "horse" || kind === "motorcycle" ? OPEN : "car-body";
}

/** Against whatever comes from outside: their own, else their vehicle's, else the scene's. */
export function coverOf(view: View, characterId: string): string {
  const own = spotOf(view, characterId).cover ?? bodywork(view, characterId);
  return coverRow(view, own ?? fieldIn(view).cover).id;
}

export function shareVehicle(view: View, a: string, b: string): boolean {
  const car = rideOf(view, a);
  return car !== undefined && car.id === rideOf(view, b)?.id;
}

function distanceOf(view: View, from: string, to: string): Pick<Bearing, "on" | "metres"> {
  const [here, there] = [placeOf(view, from), placeOf(view, to)];
  const on = here.on === there.on ? here.on : "plane";
  if (on === "plane") return { on, metres: metresOnPlane(planeIn(view), from, to) };
  if (shareVehicle(view, from, to)) return { on, metres: ONE_VEHICLE_METRES };
  const corrected =
    on === "map" ? correctedMetres(fieldIn(view), from, to, mapOnTable(view)?.id) : undefined;
  return { on, metres: corrected ?? metresApart(here, there) };
}

/** What the map puts between a place and a character. Cover that the GM gave them overrules it. */
export function screenOf(
  view: View,
  from: Point | null,
  id: string,
  leans: boolean,
): Screen | undefined {
  const to = spotOf(view, id).cover === null && tokenOf(view, id);
  return from && to ? screenBetween(view, from, to, leans) : undefined;
}

/** How far `to` is from `from`, and behind what. `truth` may know of walls that the viewer does not. */
export function bearingOf(view: View, from: string, to: string, truth = view): Bearing {
  const corrected = fieldIn(view).corrections[lineKey(from, to)]?.cover;
  const cover = corrected ?? (shareVehicle(view, from, to) ? OPEN : coverOf(view, to));
  const screen = corrected ? undefined : screenOf(truth, tokenOf(truth, from), to, true);
  return { ...distanceOf(view, from, to), cover: coverRow(view, cover).id, ...screen };
}

/** The bearing as an attacker corrects it. A chase's gap cannot be corrected. */
export function adjustedBearing(
  bearing: Bearing,
  { metres, cover }: { metres?: number | undefined; cover?: string | undefined },
): Bearing {
  return {
    ...((cover ?? bearing.cover) === bearing.cover ? bearing : { on: bearing.on }),
    metres: bearing.on === "road" ? bearing.metres : (metres ?? bearing.metres),
    cover: cover ?? bearing.cover,
  };
}

export function coverParts(view: View, cover: string): Part[] {
  const { name, dice } = coverRow(view, cover);
  return modifier(name, -dice, "shooting");
}

/** A shot's damage behind another cover. Of its parts, only the cover's is a named "shooting" modifier. */
export function withCover(view: View, damage: readonly Part[], cover: string): Part[] {
  const isCover = ({ base, label, rule }: Part): boolean =>
    !base && rule === "shooting" && typeof label !== "string";
  return [...damage.filter((part) => !isCover(part)), ...coverParts(view, cover)];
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
