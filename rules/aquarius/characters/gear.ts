import { z } from "zod";
import { idSchema, whole } from "@/rules/core/schemas";

export const MOST_WEAPONS = 30;
export const MOST_ROUNDS = 1000;

export const weaponTypeSchema = z.enum(["firearm", "melee", "grenade"]);

/** One weapon that a character carries. Two pistols are two of these. */
export const weaponSchema = z.object({
  id: idSchema,
  type: weaponTypeSchema,
  /** A row of the table for its type. */
  row: idSchema,
  /** Rounds in a firearm's magazine, or grenades left. */
  rounds: whole(0, MOST_ROUNDS),
});
export type Weapon = z.infer<typeof weaponSchema>;

/** The part of a sheet that attacks read. */
export const gearShape = {
  weapons: z.array(weaponSchema).max(MOST_WEAPONS).default([]),
  /** A row of the armour table. */
  armour: idSchema.nullable().default(null),
  /** The weapon last used, if it is still among `weapons`. */
  inHand: idSchema.nullable().default(null),
  /** A row of the size table; null for a person. */
  size: idSchema.nullable().default(null),
};
export type Gear = z.infer<z.ZodObject<typeof gearShape>>;
