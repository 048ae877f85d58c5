import type { View } from "@/rules/core/view";
import { modifier, type Part } from "../checks/pool";
import { carOf, vehicleOf } from "./lane";
import type { CarView } from "./record";

export interface FromVehicle {
  /** The gap, if the two are aboard different vehicles. */
  metres: number | null;
  parts: Part[];
  /** The row of the cover table that the target's vehicle gives. */
  cover: "car-body" | null;
}

/** What the motion takes from an occupant's roll. Nothing, if neither vehicle is moving. */
export function motionParts(own: CarView, other?: CarView): Part[] {
  if (own.manoeuvred) return modifier("swerving", -2, "chase-passengers");
  const moving = own.speed > 0 || (other?.speed ?? 0) > 0;
  return modifier("moving-vehicle", moving ? -1 : 0, "chase-passengers");
}

export function metresApart(a: CarView, b: CarView): number {
  return Math.abs(a.gap - b.gap);
}

/** How a chase bears on one character's attack on another. */
export function fromVehicle(view: View, attackerId: string, targetId: string | null): FromVehicle {
  const own = carOf(view, attackerId);
  if (!own) return { metres: null, parts: [], cover: null };
  const other = targetId === null ? undefined : carOf(view, targetId);
  const parts = motionParts(own, other);
  if (!other || other.id === own.id) return { metres: null, parts, cover: null };
  const { kind } = vehicleOf(view, other);
  const open = kind === "horse" || kind === "motorcycle";
  return { metres: metresApart(own, other), parts, cover: open ? null : "car-body" };
}
