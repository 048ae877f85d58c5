import type { View } from "@/rules/core/view";
import { sum } from "@/rules/dice/dice";
import { chanceOf, type Part } from "../checks/pool";
import type { Rite, Rites } from "./rite";
import type { Element } from "./ritual";

type Progress = Pick<Rite, "ritual" | "steps">;

export function ritesIn(view: View): Rite[] {
  return view.all<Rites>("rite").toSorted((a, b) => (a.id < b.id ? -1 : 1));
}

export function nextElement({ ritual, steps }: Progress): Element | undefined {
  return ritual.elements[steps.length];
}

function missed({ ritual, steps }: Progress): Element[] {
  return ritual.elements.filter((_, index) => (steps[index] ?? "done") !== "done");
}

/** A mandatory element was missed: the ritual fails, and disharmony is certain. */
export function isSpoilt(rite: Progress): boolean {
  return missed(rite).some(({ price }) => price === null);
}

/** The base, and the price of every element missed so far. */
export function disharmonyOf(rite: Progress): number {
  return rite.ritual.disharmony + sum(missed(rite).map(({ price }) => price ?? 0));
}

export const OUTCOMES = ["clean", "tainted", "fizzle", "backfire"] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** One total meets both numbers, so only one of the two mixed outcomes is possible at a time. */
export function outcomeOdds(
  view: View,
  parts: readonly Part[],
  rite: Progress,
): Record<Outcome, number> {
  if (isSpoilt(rite)) return { clean: 0, tainted: 0, fizzle: 0, backfire: 1 };
  const works = chanceOf(view, parts, rite.ritual.difficulty);
  const calm = chanceOf(view, parts, disharmonyOf(rite));
  return {
    clean: Math.min(works, calm),
    tainted: Math.max(0, works - calm),
    fizzle: Math.max(0, calm - works),
    backfire: 1 - Math.max(works, calm),
  };
}
