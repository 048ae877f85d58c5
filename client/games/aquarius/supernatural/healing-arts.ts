import type { FigureView } from "@/rules/aquarius/characters/sheet";
import { levelOf } from "@/rules/aquarius/characters/skills";
import { powersOf } from "@/rules/aquarius/supernatural/pools";
import { canAct } from "@/rules/aquarius/wounds/ability";
import type { View } from "@/rules/core/view";
import { livingIn } from "../characters/character-choice";

interface Art {
  healer: FigureView;
  skill: "magic" | "psychic";
  field: string | null;
}

function artsOf(healer: FigureView): Art[] {
  const { sheet } = healer;
  if (!sheet || !canAct(sheet)) return [];
  const powers = powersOf(sheet).map((field): Art => ({ healer, skill: "psychic", field }));
  return levelOf(sheet, "magic") > 0
    ? [{ healer, skill: "magic", field: null }, ...powers]
    : powers;
}

/** Every way in which someone at the table could heal a wound now. */
export function healingArts(view: View): Art[] {
  return livingIn(view).flatMap(artsOf);
}
