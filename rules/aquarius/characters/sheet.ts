import { z } from "zod";
import {
  type Character,
  type CharacterView,
  defineCharacters,
} from "@/rules/core/characters/character";
import { idSchema, nameSchema, whole } from "@/rules/core/schemas";
import { pocketsSchema } from "@/rules/core/things/item";
import { withoutSecrets } from "@/rules/core/things/pockets";
import { gearShape } from "./gear";
import { giftsShape } from "./gifts";
import { conditionShape, type OutwardCondition, outwardCondition } from "../wounds/condition";
import { ATTRIBUTES, HIGHEST_LEVEL } from "./attributes";

export const levelSchema = whole(0, HIGHEST_LEVEL);
export const attributeSchema = z.enum(ATTRIBUTES);
export const MOST_XP = 1_000_000;

export const skillSchema = z.object({
  /** A row of the skill table. */
  skill: idSchema,
  /** What a branched skill was bought for. */
  field: nameSchema.nullable().default(null),
  level: levelSchema,
  /** What a martial art adds its level to. */
  style: z.enum(["hit", "damage"]).nullable().default(null),
});
export type Skill = z.infer<typeof skillSchema>;

/** A trait in the player's own words, at a price agreed with the GM. */
const ownTraitSchema = z.object({ name: nameSchema, price: whole(-100, 100) });

export const sheetSchema = z.object({
  attributes: z.record(attributeSchema, levelSchema),
  skills: z.array(skillSchema).max(200),
  /** Rows of the trait table. */
  traits: z.array(idSchema).max(50),
  ownTraits: z.array(ownTraitSchema).max(50),
  belongings: z.string().max(5000),
  /** The luck points left today. */
  luck: levelSchema,
  xp: whole(0, MOST_XP),
  ...pocketsSchema.shape,
  ...gearShape,
  ...conditionShape,
  ...giftsShape,
});
export type Sheet = z.infer<typeof sheetSchema>;

export interface Outward extends OutwardCondition {
  /** Null for an NPC. */
  luck: { left: number; most: number } | null;
  size: Sheet["size"];
}

export const characters = defineCharacters({
  sheet: sheetSchema,
  inward: withoutSecrets,
  outward: ({ npc, sheet }): Outward => ({
    ...outwardCondition(sheet),
    size: sheet.size,
    luck: npc ? null : { left: sheet.luck, most: sheet.attributes.luck },
  }),
});
export type Characters = typeof characters;

/** A character as the server holds it. */
export type Figure = Character<Sheet>;
/** A character as a seat sees it. */
export type FigureView = CharacterView<Sheet, Outward>;
