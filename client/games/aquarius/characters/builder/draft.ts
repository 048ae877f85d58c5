import { STARTING_ATTRIBUTES } from "@/rules/aquarius/characters/attributes";
import type { Build } from "@/rules/aquarius/development/build";
import type { FigureView, Sheet } from "@/rules/aquarius/characters/sheet";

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

export function draftOf(character: FigureView | undefined): Draft {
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
