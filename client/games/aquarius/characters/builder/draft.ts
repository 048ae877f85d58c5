import { useCampaign } from "@/client/kit/hooks";
import { useStored } from "@/client/ui/stored";
import { STARTING_ATTRIBUTES } from "@/rules/aquarius/characters/attributes";
import type { Build } from "@/rules/aquarius/development/build";
import type { FigureView, Sheet } from "@/rules/aquarius/characters/sheet";
import { isObject } from "@/rules/core/json";

export interface Draft extends Pick<Sheet, keyof Build> {
  name: string;
}

const BLANK: Draft = {
  name: "",
  attributes: STARTING_ATTRIBUTES,
  skills: [],
  traits: [],
  ownTraits: [],
  rituals: [],
  weapons: [],
  armour: null,
  belongings: "",
};

function draftOf(character: FigureView | undefined): Draft {
  if (!character?.sheet) return BLANK;
  const { attributes, skills, traits, ownTraits, rituals, weapons, armour, belongings } =
    character.sheet;
  return {
    name: character.name,
    attributes,
    skills,
    traits,
    ownTraits,
    rituals,
    weapons,
    armour,
    belongings,
  };
}

function parsed(text: string): object {
  try {
    const stored: unknown = JSON.parse(text);
    return isObject(stored) ? stored : {};
  } catch {
    return {};
  }
}

/** The character being made, kept on this device until it is sent or thrown away. */
export function useDraft(character: FigureView | undefined): {
  draft: Draft;
  change: (changed: Partial<Draft>) => void;
  discard: () => void;
} {
  const [text, store] = useStored(`aquarius-draft:${useCampaign().id}:${character?.id ?? "new"}`);
  const draft = { ...draftOf(character), ...parsed(text) };
  return {
    draft,
    change: (changed) => store(JSON.stringify({ ...draft, ...changed })),
    discard: () => store(""),
  };
}
