import { both, type Localized } from "@/rules/core/localized";
import type { View } from "@/rules/core/view";
import { modifier, type Part } from "../checks/pool";
import { carOf, isQuarry, runningChase, vehicleOf } from "../vehicles/lane";
import type { CarView } from "../vehicles/record";
import { metresApart, placeOfCar } from "./place";

/** What the motion takes from an occupant's roll. Nothing, if neither vehicle is moving. */
function motionParts(own: CarView, other?: CarView): Part[] {
  if (own.manoeuvred) return modifier("swerving", -2, "chase-passengers");
  const moving = own.speed > 0 || (other?.speed ?? 0) > 0;
  return modifier("moving-vehicle", moving ? -1 : 0, "chase-passengers");
}

/** What a running chase takes from one character's attack on another. */
export function motionOf(view: View, attackerId: string, targetId: string | undefined): Part[] {
  const own = carOf(view, attackerId);
  return own ? motionParts(own, targetId === undefined ? undefined : carOf(view, targetId)) : [];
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
    const metres = metresApart(placeOfCar(own), placeOfCar(other));
    return [{ id: other.id, name: tyres, size: "tyre", metres, parts }];
  });
}
