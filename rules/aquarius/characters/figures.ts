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

export function isPsychic(sheet: Pick<Sheet, "skills">): boolean {
  return levelOf(sheet, "psychic") > 0;
}

/** Only a psychic has Confidence points to miss. */
export function isDrained(sheet: Sheet): boolean {
  return isPsychic(sheet) && sheet.confidence < sheet.attributes.confidence;
}

/** The xp that a character came into play with. `lines` are those of their ledger. */
export function openingXp(
  sheet: Pick<Sheet, "xp">,
  [first]: readonly { xp: number; balance: number }[],
): number {
  return first ? first.balance - first.xp : sheet.xp;
}
