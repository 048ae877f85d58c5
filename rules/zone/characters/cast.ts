import { byArrival } from "@/rules/core/characters/cast";
import type { View } from "@/rules/core/view";
import type { Characters, FigureView } from "./sheet";

export function figureIn(view: View, id: string | null | undefined): FigureView | undefined {
  return id ? view.find<Characters>("character", id) : undefined;
}

/** Those in play who are not dead. */
export function livingIn(view: View): FigureView[] {
  return view
    .all<Characters>("character")
    .filter(({ status, outward }) => status === "active" && outward.condition !== "dead")
    .sort(byArrival);
}
