import { facesParty } from "@/rules/core/characters/stance";
import { hasHiddenToken, mapOnTable, type Position, positionOf } from "@/rules/core/map/distance";
import { apart, type Point, rounded } from "@/rules/core/map/geometry";
import type { View } from "@/rules/core/view";
import { figureIn } from "../characters/figures";
import { rideOf } from "../vehicles/lane";
import type { CarView } from "../vehicles/record";
import type { FieldRecord, FieldView } from "./field";
import { type Plane, pointOf } from "./plane";
import { PLAIN_SPOT, type Spot } from "./spot";

export const GROUNDS = ["road", "map", "plane"] as const;
export type Ground = (typeof GROUNDS)[number];

/** In metres. On the road the quarry is at 0, and its pursuers are behind it along x. */
export interface Place extends Point {
  on: Ground;
}

export function fieldIn(view: View): FieldView {
  return view.one<FieldRecord>("field");
}

export function planeIn(view: View): Plane {
  return { ...fieldIn(view), startsAcross: (id) => facesParty(figureIn(view, id)) };
}

export function spotOf(view: View, characterId: string): Spot {
  return fieldIn(view).spots[characterId] ?? PLAIN_SPOT;
}

/** Null unless that map is on the table and has a scale. */
export function placeOnMap(view: View, position: Position | null): Place | null {
  const map = mapOnTable(view);
  if (!map?.scale || map.id !== position?.mapId) return null;
  return { on: "map", x: position.x * map.scale, y: position.y * map.scale };
}

export function placeOfCar({ gap }: CarView): Place {
  return { on: "road", x: 0 - gap, y: 0 };
}

/** Everyone has one, and it is what counts between two who are not on the same ground. */
export function placeOnPlane(view: View, characterId: string): Place {
  return { on: "plane", ...pointOf(planeIn(view), characterId) };
}

/** Where a character is: in a vehicle, else on the table's map, else on the plane. */
export function placeOf(view: View, characterId: string): Place {
  const car = rideOf(view, characterId);
  if (car) return placeOfCar(car);
  return placeOnMap(view, positionOf(view, characterId)) ?? placeOnPlane(view, characterId);
}

/** Their token, if the map is where they are. */
export function tokenOf(view: View, characterId: string): Position | null {
  return placeOf(view, characterId).on === "map" ? positionOf(view, characterId) : null;
}

export function metresApart(a: Point, b: Point): number {
  return rounded(apart(a, b));
}

/** The viewer knows of them, but not where they are. */
export function isOutOfSight(view: View, characterId: string): boolean {
  return fieldIn(view).outOfSight.includes(characterId) && !rideOf(view, characterId);
}

/** Where they are is kept from other players, and so is every distance to them. */
export function isConcealed(view: View, characterId: string): boolean {
  if (figureIn(view, characterId)?.hidden) return true;
  return hasHiddenToken(view, characterId) && !rideOf(view, characterId);
}
