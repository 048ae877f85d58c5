import type { View } from "../../view";
import { unpackedWalls } from "../fog/packing";
import type { Patches, PatchView } from "../fog/records";
import { kept } from "../remembered";
import type { GameMap } from "../shelves";
import { type Barrier, shutDoors } from "./barrier";
import type { Walls } from "./records";

/** What the viewer's scene has had uncovered of a map. */
export function patchesOf(view: View, mapId: string): PatchView[] {
  return view.all<Patches>("fog").filter((patch) => patch.mapId === mapId);
}

const barriersIn = kept(unpackedWalls);

/** All but the doors, as far as the viewer knows of them. */
export function wallsOf(view: View, { id, fog }: GameMap): Barrier[] {
  const whole = view.find<Walls>("walls", id)?.walls;
  return (
    whole ?? (fog ? patchesOf(view, id).flatMap(({ walls }) => walls.flatMap(barriersIn)) : [])
  );
}

/** What stands in the way now, as far as the viewer knows. */
export function barriersOf(view: View, map: GameMap): Barrier[] {
  return wallsOf(view, map).concat(shutDoors(map.doors));
}
