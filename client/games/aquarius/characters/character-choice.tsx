import type { ReactNode } from "react";
import { CharacterGrid } from "@/client/kit/characters/character-grid";
import { useView } from "@/client/kit/hooks";
import { figuresIn } from "@/rules/aquarius/characters/figures";
import type { FigureView } from "@/rules/aquarius/characters/sheet";
import { byStance } from "@/rules/core/characters/stance";
import type { View } from "@/rules/core/view";

/** The living, the party before the foes. */
export function livingIn(view: View): FigureView[] {
  const living = figuresIn(view).filter(({ outward }) => outward.life !== "dead");
  return living.sort(byStance);
}

interface CharacterChoiceProps {
  label: string;
  values: readonly string[];
  onChange: (ids: string[]) => void;
}

export function CharacterChoice(choice: CharacterChoiceProps): ReactNode {
  return <CharacterGrid {...choice} among={livingIn(useView())} />;
}
