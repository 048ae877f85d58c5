import type { Seats } from "@/rules/core/seats/seat";
import type { View } from "@/rules/core/view";
import { isPlaying } from "@/rules/core/viewer";
import { figureIn } from "../characters/cast";
import { canAct } from "../characters/severity";
import type { FighterView, Fights, FightView } from "./fight";
import { SIDES } from "./sides";

export function fightIn(view: View): FightView | undefined {
  return view.all<Fights>("fight")[0];
}

export function fighterIn(view: View, characterId: string): FighterView | undefined {
  return fightIn(view)?.fighters.find(({ id }) => id === characterId);
}

/** Those whose turn it is, each with the seat that is awaited; null stands for the GM. */
export function turnsIn(view: View): (FighterView & { seatId: string | null })[] {
  const acting = fightIn(view)?.fighters.filter((fighter) => fighter.acting) ?? [];
  return acting.map((fighter) => {
    const seat = view.find<Seats>("seat", figureIn(view, fighter.id)?.seatId ?? "");
    return { ...fighter, seatId: seat && isPlaying(seat) ? seat.id : null };
  });
}

/** The turns that this viewer plays as the GM: those of characters with no player. */
export function gmTurnsIn(view: View): FighterView[] {
  return view.viewer.role === "gm" ? turnsIn(view).filter(({ seatId }) => seatId === null) : [];
}

/** One side has nobody left standing. */
export function isDecided(view: View): boolean {
  const standing = fightIn(view)?.fighters.filter(({ id }) => {
    const figure = figureIn(view, id);
    return figure !== undefined && canAct(figure.outward);
  });
  return SIDES.some((side) => standing?.every((fighter) => fighter.side !== side));
}
