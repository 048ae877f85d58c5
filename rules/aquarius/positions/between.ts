import { mapOnTable } from "@/rules/core/map/distance";
import { apart, type Point } from "@/rules/core/map/geometry";
import {
  type Barrier,
  type BarrierKind,
  crossing,
  stopsSight,
} from "@/rules/core/map/walls/barrier";
import { barriersOf } from "@/rules/core/map/walls/lookup";
import { rowsOf } from "@/rules/core/rule-tables/lookup";
import type { View } from "@/rules/core/view";
import type { CoverTable } from "../arms/target-tables";

/** What the map puts between two places. */
export interface Screen {
  cover: string;
  /** The thing that gives that cover. */
  behind: BarrierKind;
  /** Neither place can be seen from the other. */
  blind: boolean;
}

/** The usual row of each kind, and its dice, by which another is found if the table has lost it. */
const USUAL = {
  wall: ["brick", 10],
  door: ["door", 2],
  window: ["glass", 1],
  cover: ["car-body", 3],
} as const;

/** A shooter leans over cover that is this near, and so it does nothing for the target. */
const LEAN_METRES = 1;

/** The strongest of what lies on the line, if anything does. */
export function screenBetween(
  view: View,
  from: Point,
  to: Point,
  leans: boolean,
): Screen | undefined {
  const map = mapOnTable(view);
  if (!map) return undefined;
  const lean = leans ? Math.min(0.5, LEAN_METRES / (apart(from, to) * (map.scale ?? 1))) : 0;
  const met = barriersOf(view, map).filter(
    ({ kind, line }) => (crossing(from, to, line) ?? 0) > (kind === "cover" ? lean : 0),
  );
  const rows = rowsOf<CoverTable>(view, "cover");
  const screenOf = ({
    kind,
    cover,
  }: Barrier): { id: string; dice: number; kind: BarrierKind }[] => {
    const [usual, dice] = USUAL[kind];
    const row =
      rows.find(({ id }) => id === cover) ??
      rows.find(({ id }) => id === usual) ??
      rows.toSorted((a, b) => Math.abs(a.dice - dice) - Math.abs(b.dice - dice))[0];
    return row ? [{ ...row, kind }] : [];
  };
  const [best] = met.flatMap(screenOf).sort((a, b) => b.dice - a.dice);
  return best && { cover: best.id, behind: best.kind, blind: met.some(stopsSight) };
}
