import type { Attribute } from "./attributes";
import { type Sheet, sheetSchema } from "./sheet";

export type SheetDraft = Partial<Omit<Sheet, "attributes">> & {
  attributes?: Partial<Record<Attribute, number>>;
};

/** A sheet that is rested and unhurt. Attributes that are not given are 1. */
export function newSheet({ attributes: given, ...rest }: SheetDraft): Sheet {
  const attributes = {
    ...{
      strength: 1,
      agility: 1,
      endurance: 1,
      education: 1,
      reasoning: 1,
      confidence: 1,
      luck: 1,
    },
    ...given,
  };
  return sheetSchema.parse({
    ...{ skills: [], traits: [], ownTraits: [], belongings: "", xp: 0 },
    attributes,
    luck: attributes.luck,
    confidence: attributes.confidence,
    ...rest,
  });
}
