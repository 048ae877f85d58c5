import type { FigureView } from "@/rules/aquarius/characters/sheet";
import { fighterIn, fightIn } from "@/rules/aquarius/rounds/order";
import type { View } from "@/rules/core/view";
import { livingIn } from "../characters/character-choice";

/** The other side, and everyone else who is alive. In a fight, the other side is those in it. */
export function sidesFor(view: View, { id, npc }: FigureView): { foes: FigureView[]; others: FigureView[] } {
  const living = livingIn(view).filter((figure) => figure.id !== id);
  const opposed = (figure: FigureView): boolean =>
    figure.npc !== npc && !figure.hidden && (!fightIn(view) || !!fighterIn(view, figure.id));
  return { foes: living.filter(opposed), others: living.filter((figure) => !opposed(figure)) };
}
