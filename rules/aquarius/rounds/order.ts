import type { View } from "@/rules/core/view";
import { figureIn } from "../characters/figures";
import type { FigureView } from "../characters/sheet";
import { canAct } from "../wounds/ability";
import type { FighterView, FightRecord, FightView } from "./fight";

/** Undefined while there is no fight. */
export function fightIn(view: View): FightView | undefined {
  return view.maybe<FightRecord>("fight");
}

export function fighterIn(view: View, characterId: string): FighterView | undefined {
  return fightIn(view)?.fighters.find(({ id }) => id === characterId);
}

export function isActing(view: View, characterId: string): boolean {
  return fightIn(view)?.acting === characterId;
}

export function actingFigure(view: View): FigureView | undefined {
  const acting = fightIn(view)?.acting;
  return acting ? figureIn(view, acting) : undefined;
}

/** Those whose turn in this round is still to come, in order. */
export function stillToAct(view: View): FigureView[] {
  const { fighters = [], acting } = fightIn(view) ?? {};
  return fighters
    .filter(({ id, done }) => !done && id !== acting)
    .flatMap(({ id }) => figureIn(view, id) ?? [])
    .filter(({ outward }) => canAct(outward));
}

/** In a fight, and it is somebody else's turn. */
export function awaitsTurn(view: View, characterId: string): boolean {
  return fighterIn(view, characterId) !== undefined && !isActing(view, characterId);
}
