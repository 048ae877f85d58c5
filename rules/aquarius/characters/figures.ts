import { byArrival } from "@/rules/core/characters/cast";
import type { View } from "@/rules/core/view";
import type { Characters, FigureView, Sheet } from "./sheet";
import { levelOf } from "./skills";

export function figureIn(view: View, id: string): FigureView | undefined {
  return view.find<Characters>("character", id);
}

/** The characters in play that this viewer knows of, in a steady order. */
export function figuresIn(view: View): FigureView[] {
  const all = view.all<Characters>("character");
  return all.filter(({ status }) => status === "active").sort(byArrival);
}

export function initiativeOf({ attributes }: Pick<Sheet, "attributes">): number {
  return attributes.reasoning + attributes.agility;
}

/** Metres in a round with one action. */
export function paceOf(sheet: Pick<Sheet, "attributes" | "skills">): number {
  return sheet.attributes.agility + levelOf(sheet, "athletics");
}

export function sprintOf(sheet: Pick<Sheet, "attributes" | "skills">): number {
  return 4 * paceOf(sheet);
}
