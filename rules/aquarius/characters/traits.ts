import type { Sheet } from "./sheet";

/** The traits that other rules give an effect to. */
export const RULED_TRAITS = ["sniper", "blessed", "believer", "uncontrolled"] as const;
export type RuledTrait = (typeof RULED_TRAITS)[number];

export function hasTrait(sheet: Pick<Sheet, "traits">, trait: RuledTrait): boolean {
  return sheet.traits.includes(trait);
}
