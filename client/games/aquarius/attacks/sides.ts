import { bearingOf } from "@/rules/aquarius/positions/bearing";
import type { FigureView } from "@/rules/aquarius/characters/sheet";
import { isOutOfSight } from "@/rules/aquarius/positions/place";
import { fighterIn, fightIn } from "@/rules/aquarius/rounds/order";
import { canAct } from "@/rules/aquarius/wounds/ability";
import { areOpposed } from "@/rules/core/characters/stance";
import type { View } from "@/rules/core/view";
import { livingIn } from "../characters/character-choice";

/**
 * The other side, nearest first and the fallen last, and everyone else alive and in sight. In a fight,
 * the other side is those in it.
 */
export function sidesFor(
  view: View,
  own: FigureView,
): { foes: FigureView[]; others: FigureView[] } {
  const { id } = own;
  const living = livingIn(view).filter(
    (figure) => figure.id !== id && !isOutOfSight(view, figure.id),
  );
  const opposed = (figure: FigureView): boolean =>
    areOpposed(own, figure) && !figure.hidden && (!fightIn(view) || !!fighterIn(view, figure.id));
  const foes = living
    .filter(opposed)
    .map((figure) => ({
      figure,
      down: !canAct(figure.outward),
      metres: bearingOf(view, id, figure.id).metres,
    }))
    .sort((a, b) => Number(a.down) - Number(b.down) || a.metres - b.metres)
    .map(({ figure }) => figure);
  return { foes, others: living.filter((figure) => !opposed(figure)) };
}
