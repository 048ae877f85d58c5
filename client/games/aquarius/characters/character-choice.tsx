import type { ReactNode } from "react";
import { useView } from "@/client/kit/hooks";
import { MultiChoiceGrid } from "@/client/ui/choices";
import { figuresIn } from "@/rules/aquarius/characters/figures";
import type { FigureView } from "@/rules/aquarius/characters/sheet";
import type { View } from "@/rules/core/view";

/** The living, the party before the foes. */
export function livingIn(view: View): FigureView[] {
  const living = figuresIn(view).filter(({ outward }) => outward.life !== "dead");
  return living.sort((a, b) => Number(a.npc) - Number(b.npc));
}

/** Those chosen who are still at the table or, if nobody is chosen, the whole party. */
export function chosenOrParty(view: View, ids: readonly string[]): FigureView[] {
  return livingIn(view).filter(({ id, npc }) => (ids.length > 0 ? ids.includes(id) : !npc));
}

interface CharacterChoiceProps {
  label: string;
  values: readonly string[];
  onChange: (ids: string[]) => void;
  partyOnly?: boolean;
}

export function CharacterChoice({ partyOnly, ...choice }: CharacterChoiceProps): ReactNode {
  const figures = livingIn(useView()).filter(({ npc }) => !partyOnly || !npc);
  return (
    <MultiChoiceGrid
      {...choice}
      columns={3}
      options={figures.map(({ id, name }) => ({ value: id, title: name }))}
    />
  );
}
