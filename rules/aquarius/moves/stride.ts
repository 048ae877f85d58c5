import { mapOnTable } from "@/rules/core/map/distance";
import { type Point, rounded } from "@/rules/core/map/geometry";
import { carriage, lengthAlong, type Route } from "@/rules/core/map/walls/route";
import type { View } from "@/rules/core/view";
import { tokenOf } from "../positions/place";
import { hasActionsLeft, hindrance, momentOf, planAction } from "../rounds/action-plan";
import { metresLeft, sprintLength } from "../rounds/movement";
import { type Obstacle, obstacle } from "../rounds/obstacle";
import { fighterIn } from "../rounds/order";

/** What carrying a token along a route comes to in a fight. */
export interface Stride {
  command: ReturnType<typeof carriage> & {
    characterId: string;
    metres: number;
    moment?: string;
  } & ({ type: "turn.move"; actions: number } | { type: "turn.sprint" });
  /** It leaves no action for this round. */
  last: boolean;
  obstacle: Obstacle | null;
}

export function metresAlong(view: View, points: readonly Point[]): number {
  return rounded(lengthAlong(points) * (mapOnTable(view)?.scale ?? 0));
}

/** A move if one is enough, and else a sprint. Null for one who is not fighting on that map. */
export function strideOf(view: View, route: Route, actions = 1): Stride | null {
  const { characterId, mapId, points } = route;
  if (!fighterIn(view, characterId) || tokenOf(view, characterId)?.mapId !== mapId) return null;
  const metres = Math.max(1, Math.ceil(metresAlong(view, points)));
  const way = { characterId, metres, moment: momentOf(view, characterId), ...carriage(route) };
  const pace = metresLeft(view, characterId, actions);
  const whole = metres > pace && !planAction(view, characterId, { whole: true }).obstacle;
  const most = whole ? sprintLength(view, characterId) : pace;
  const plan = planAction(view, characterId, { actions, whole });
  const tooFar = metres > most ? obstacle("too-far-to-go", { most }) : null;
  return {
    command: whole ? { type: "turn.sprint", ...way } : { type: "turn.move", ...way, actions },
    last: !plan.after || !hasActionsLeft(plan.after),
    obstacle: hindrance(view, characterId) ?? plan.obstacle ?? tooFar,
  };
}
