import type { Sheet } from "@/rules/aquarius/characters/sheet";

export const LASTING = ["fire", "acid", "air", "sleep", "water", "food"] as const;
export type Lasting = (typeof LASTING)[number];

export function hazardsOn(sheet: Sheet | null): Lasting[] {
  return LASTING.filter((hazard) =>
    hazard === "fire" || hazard === "acid" ? sheet?.[hazard] : sheet?.without[hazard],
  );
}
