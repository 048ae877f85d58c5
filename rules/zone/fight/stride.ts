import { mapOnTable } from "@/rules/core/map/distance";
import { carriage, type Route } from "@/rules/core/map/walls/route";
import type { View } from "@/rules/core/view";
import { fighterIn } from "./lookup";

type Stride = ReturnType<typeof carriage> & {
  type: "turn.act";
  deed: "move";
  characterId: string;
  turnId: string;
};

/** In a fight, carrying a token any distance is the turn's action. Null for one who is not in it. */
export function strideOf(view: View, route: Route): Stride | null {
  const { characterId, mapId } = route;
  const turnId = fighterIn(view, characterId)?.turnId;
  if (!turnId || mapOnTable(view)?.id !== mapId) return null;
  return { type: "turn.act", deed: "move", characterId, turnId, ...carriage(route) };
}
