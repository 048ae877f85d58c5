import type { View } from "@/rules/core/view";
import { figureIn } from "../characters/figures";
import { bearingOf, shareVehicle } from "../positions/bearing";
import { isOutOfSight, placeOf, planeIn } from "../positions/place";
import { areUnparted, correctedMetres } from "../positions/plane";
import { type Obstacle, obstacle } from "./obstacle";
import { fightIn } from "./order";

/**
 * Why one character is too far from another to lend a hand, which reaches `most` metres. Outside a
 * fight there is time to walk over. It names no distance, as one of them may be concealed.
 */
export function reachObstacle(
  view: View,
  characterId: string,
  otherId: string,
  most: number,
): Obstacle | null {
  if (characterId === otherId || !fightIn(view)) return null;
  if (shareVehicle(view, characterId, otherId)) return null;
  const name = figureIn(view, otherId)?.name ?? "";
  if ([characterId, otherId].some((id) => placeOf(view, id).on === "road")) {
    return obstacle("not-riding-together", { name });
  }
  if (isOutOfSight(view, otherId)) return obstacle("out-of-sight", { name });
  const { on, metres } = bearingOf(view, characterId, otherId);
  const plane = planeIn(view);
  const together =
    on === "plane" &&
    areUnparted(plane, characterId, otherId) &&
    correctedMetres(plane, characterId, otherId) === undefined;
  return together || metres <= most ? null : obstacle("too-far-to-help", { name, most });
}
