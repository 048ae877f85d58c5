import { z } from "zod";
import { pocketsSchema } from "@/rules/core/things/item";
import { conditionShape } from "../wounds/condition";
import { type Attribute, STARTING_ATTRIBUTES } from "./attributes";
import { type Sheet, sheetSchema } from "./sheet";

export type SheetDraft = Partial<Omit<Sheet, "attributes">> & {
  attributes?: Partial<Record<Attribute, number>>;
};

/** A sheet that is rested and unhurt. Attributes that are not given are 1. */
export function newSheet({ attributes: given, ...rest }: SheetDraft): Sheet {
  const attributes = {
    ...STARTING_ATTRIBUTES,
    ...given,
  };
  return sheetSchema.parse({
    skills: [],
    traits: [],
    ownTraits: [],
    belongings: "",
    xp: 0,
    attributes,
    luck: attributes.luck,
    confidence: attributes.confidence,
    ...rest,
  });
}

/** Takes off a sheet whatever befell it in play. A zombie or a ghost stays one. */
export function makeWhole(sheet: Sheet): void {
  const { luck, confidence } = sheet.attributes;
  const life = sheet.life === "dead" ? "alive" : sheet.life;
  Object.assign(sheet, z.object(conditionShape).parse({ life }), { luck, confidence });
  sheet.recoveringSince = null;
}

/** New numbers heal nothing, and empty no pockets. */
export function keepCondition(sheet: Sheet, was: unknown): void {
  const kept = z.object({ ...conditionShape, belongings: z.string() }).parse(was);
  const { luck, confidence } = sheet.attributes;
  const belongings = kept.belongings || sheet.belongings;
  const { items, money } = pocketsSchema.parse(was);
  Object.assign(sheet, kept, { belongings, luck, confidence, money, recoveringSince: null });
  if (items.length > 0) sheet.items = items;
}
