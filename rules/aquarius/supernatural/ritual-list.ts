import { refuse } from "@/rules/core/refusal";
import type { View } from "@/rules/core/view";
import type { Grimoire } from "./grimoire";
import type { Ritual } from "./ritual";

export const RITUAL_PRICE = 3;
/** The rituals that this viewer could learn, oldest first. */
export function ritualsIn(view: View): readonly Ritual[] {
  return view.one<Grimoire>("grimoire").rituals;
}

export function ritualIn(view: View, id: string): Ritual {
  const ritual = ritualsIn(view).find((candidate) => candidate.id === id);
  return ritual ?? refuse("no-such-ritual", {}, "missing");
}
