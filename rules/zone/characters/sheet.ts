import { z } from "zod";
import {
  type Character,
  type CharacterView,
  defineCharacters,
} from "@/rules/core/characters/character";
import { idSchema, lineSchema, whole } from "@/rules/core/schemas";
import { type Item, pocketsSchema } from "@/rules/core/things/item";
import { withoutSecrets } from "@/rules/core/things/pockets";
import { CONDITIONS, SEVERITIES } from "./severity";
import { ATTRIBUTES, HIGHEST_SCORE } from "./attributes";
import { MOST } from "./bounds";

export const attributeSchema = z.enum(ATTRIBUTES);
export const scoreSchema = whole(0, HIGHEST_SCORE);
export const severitySchema = z.enum(SEVERITIES);

export const weaponSchema = z.object({
  id: idSchema,
  /** A row of the weapon table. */
  row: idSchema,
  loaded: whole(0, MOST.rounds),
  spare: whole(0, MOST.rounds),
  broken: z.boolean(),
});
export type Weapon = z.infer<typeof weaponSchema>;

const woundSchema = z.object({ id: idSchema, severity: severitySchema, note: lineSchema });
export type Wound = z.infer<typeof woundSchema>;

export const sheetSchema = z.object({
  attributes: z.record(attributeSchema, scoreSchema),
  /** Rows of the perk table. */
  perks: z.array(idSchema).max(MOST.perks),
  weapons: z.array(weaponSchema).max(MOST.weapons),
  /** The weapon in hand. */
  drawn: idSchema.nullable(),
  grenades: whole(0, MOST.grenades),
  ...pocketsSchema.shape,
  story: z.string().max(MOST.story),
  wounds: z.array(woundSchema).max(MOST.wounds),
  condition: z.enum(CONDITIONS),
  prone: z.boolean(),
  /** It goes for its prey instead of choosing a target. */
  mindless: z.boolean(),
});
export type Sheet = z.infer<typeof sheetSchema>;

export interface Outward extends Pick<Sheet, "wounds" | "condition" | "prone"> {
  /** What a companion could offer to repair. An NPC shows nothing. */
  broken: { weapons: Pick<Weapon, "id" | "row">[]; items: Pick<Item, "id" | "name">[] };
}

export const characters = defineCharacters({
  sheet: sheetSchema,
  inward: withoutSecrets,
  outward({ npc, sheet }): Outward {
    const shown = ({ broken }: { broken: boolean }): boolean => broken && !npc;
    const { wounds, condition, prone } = sheet;
    const weapons = sheet.weapons.filter(shown).map(({ id, row }) => ({ id, row }));
    const items = sheet.items.filter(shown).map(({ id, name }) => ({ id, name }));
    return { wounds, condition, prone, broken: { weapons, items } };
  },
});
export type Characters = typeof characters;

/** A character as the server holds it. */
export type Figure = Character<Sheet>;
/** A character as a seat sees it. */
export type FigureView = CharacterView<Sheet, Outward>;
