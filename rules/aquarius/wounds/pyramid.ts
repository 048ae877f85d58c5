import { rowsOf } from "@/rules/core/rule-tables/lookup";
import type { RowOf } from "@/rules/core/rule-tables/rule-table";
import type { View } from "@/rules/core/view";
import type { PyramidTable } from "./pyramid-table";

/** Lightest first. */
export const WOUND_ROWS = ["scratch", "light", "heavy", "mortal"] as const;
export type WoundRow = (typeof WOUND_ROWS)[number];

export type Tier = RowOf<PyramidTable> & { id: WoundRow };
type Wounds = readonly { row: WoundRow }[];

/** The campaign's pyramid, lightest row first. */
export function pyramidIn(view: View): Tier[] {
  const rows = rowsOf<PyramidTable>(view, "pyramid");
  return WOUND_ROWS.flatMap((id) =>
    rows.filter((row) => row.id === id).map((row) => ({ ...row, id })),
  );
}

/** The highest row whose threshold the total exceeds, if any. */
export function tierFor(pyramid: readonly Tier[], total: number): Tier | undefined {
  return pyramid.findLast(({ exceeds }) => total > exceeds);
}

export function hasRoom({ id, circles }: Tier, wounds: Wounds): boolean {
  return wounds.filter(({ row }) => row === id).length < circles;
}

/** Where a new wound ends up once it has moved past every full row. */
export function landingOf(
  pyramid: readonly Tier[],
  wounds: Wounds,
  row: WoundRow,
): WoundRow | "death" {
  const from = pyramid.slice(WOUND_ROWS.indexOf(row));
  return from.find((tier) => hasRoom(tier, wounds))?.id ?? "death";
}

/** Zero or less: that of the worst row which holds a wound. */
export function woundPenalty(pyramid: readonly Tier[], wounds: Wounds): number {
  return pyramid.findLast(({ id }) => wounds.some(({ row }) => row === id))?.penalty ?? 0;
}
