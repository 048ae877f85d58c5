import { both, type Localized } from "@/rules/core/localized";
import type { View } from "@/rules/core/view";
import { modifier, type Part } from "../checks/pool";
import { carOf, isQuarry, runningChase, vehicleOf } from "../vehicles/lane";
import type { CarView } from "../vehicles/record";

export interface FromVehicle {
  /** The gap, if the two are aboard different vehicles. */
  metres: number | null;
  parts: Part[];
  /** The row of the cover table that the target's vehicle gives. */
  cover: "car-body" | null;
}

/** What the motion takes from an occupant's roll. Nothing, if neither vehicle is moving. */
function motionParts(own: CarView, other?: CarView): Part[] {
  if (own.manoeuvred) return modifier("swerving", -2, "chase-passengers");
  const moving = own.speed > 0 || (other?.speed ?? 0) > 0;
  return modifier("moving-vehicle", moving ? -1 : 0, "chase-passengers");
}

function metresApart(a: CarView, b: CarView): number {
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

export interface VehicleTarget {
  /** The vehicle's. */
  id: string;
  name: Localized;
  /** A row of the size table. */
  size: "tyre";
  metres: number;
  parts: Part[];
}

/** The tyres that an occupant can shoot at: a pursuer's from the quarry, the quarry's from behind. */
export function vehicleTargets(view: View, attackerId: string): VehicleTarget[] {
  const chase = runningChase(view);
  const own = carOf(view, attackerId);
  if (!chase || !own) return [];
  const others = isQuarry(own) ? chase.pursuers.filter(({ lost }) => !lost) : [chase.quarry];
  return others.flatMap((other): VehicleTarget[] => {
    const { name, kind } = vehicleOf(view, other);
    if (kind === "horse") return [];
    const number = others.length > 1 ? ` ${other.place}` : "";
    const tyres = both(`Tyres: ${name.en}${number}`, `Шины: ${name.ru}${number}`);
    const parts = motionParts(own, other);
    return [{ id: other.id, name: tyres, size: "tyre", metres: metresApart(own, other), parts }];
  });
}
