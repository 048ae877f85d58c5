import { z } from "zod";
import { actorSchema } from "@/rules/core/characters/actor";
import { storedSequelSchema } from "@/rules/core/prompts/sequel";
import { localizedSchema, phraseSchema } from "@/rules/core/schemas";
import { woundRowSchema } from "../wounds/condition";
import type { Part } from "./pool";
import type { Veil } from "./veil";

export const partSchema: z.ZodType<Part> = z.object({
  label: z.union([z.string(), localizedSchema]),
  dice: z.number().int(),
  rule: z.string(),
  base: z.literal(true).optional(),
  metres: z.number().optional(),
});

export const boostSchema = z.enum(["luck", "xp"]);
export type Boost = z.infer<typeof boostSchema>;

/** One character's dice. */
const handSchema = z.object({
  actor: actorSchema,
  parts: z.array(partSchema),
  faces: z.array(z.number()),
  boosts: z.array(z.object({ source: boostSchema, face: z.number() })),
  /** Never offered luck: everyone sees a luck point go, and that would give this side away. */
  luckless: z.literal(true).optional(),
});
export type Hand = z.infer<typeof handSchema>;

const rollSchema = z.object({
  hand: handSchema,
  /** With an opponent, the least that their roll counts as. Null, alone, leaves it to the GM. */
  difficulty: z.number().nullable(),
  secretDifficulty: z.boolean(),
  /** The lowest total that meets the difficulty, by the settings of the day. */
  needed: z.number().nullable(),
  opponent: handSchema.nullable(),
  /** A second number that the same total is held against, such as a ritual's disharmony. */
  second: z.object({ label: z.string(), difficulty: z.number(), needed: z.number() }).nullable(),
  outcome: z.enum(["pending", "success", "failure", "none"]),
  ruled: z.boolean(),
  /** What follows from the outcome. */
  then: storedSequelSchema.nullable(),
});
export type Roll = z.infer<typeof rollSchema>;

const damageSchema = z.object({
  target: actorSchema,
  parts: z.array(partSchema),
  faces: z.array(z.number()),
  burn: z.boolean(),
  /** The row that the total earned, and where the wound ended up after overflowing. */
  dealt: z.object({ row: woundRowSchema, exceeds: z.number() }).nullable(),
  landed: z.union([woundRowSchema, z.literal("death")]).nullable(),
});
export type Damage = z.infer<typeof damageSchema>;

const lineSchema = z.object({
  phrase: phraseSchema,
  /** Only for the GMs and the actor's player. */
  private: z.boolean(),
  /** Only for the GMs. */
  secret: z.literal(true).optional(),
  /** It came of the outcome, so a ruling drops it. */
  consequence: z.boolean(),
});

export const veilSchema: z.ZodType<Veil> = z.object({
  knownTo: z.array(z.string()),
  roll: z.boolean(),
});

/** Faces that a ruling carries over to the card's copy, so that they are not rolled again. */
const keptSchema = z.object({
  hand: handSchema.pick({ faces: true, boosts: true }).optional(),
  /** By the target's id: the faces of each of their damage rolls. */
  damage: z.record(z.string(), z.array(z.array(z.number()))),
});
export type Kept = z.infer<typeof keptSchema>;

export const cardSchema = z.object({
  actor: actorSchema.nullable(),
  target: actorSchema.nullable(),
  /** What is being done. Everyone in the audience reads it, so it names nobody. */
  title: phraseSchema,
  /** The GM's or the player's own words. */
  question: z.string(),
  /** "hit" says hit and miss where "check" says success and failure. */
  verdict: z.enum(["check", "hit"]),
  roll: rollSchema.nullable(),
  damage: z.array(damageSchema),
  lines: z.array(lineSchema),
  veil: veilSchema.optional(),
  /** The cover of a shot's target, or of each who was caught in a blast, for the GM to correct. */
  covers: z.array(z.object({ id: z.string(), name: z.string(), cover: z.string() })).optional(),
  /** Deals the blast's damage again, by `covers`. */
  blast: storedSequelSchema.optional(),
  kept: keptSchema.optional(),
});
export type Card = z.infer<typeof cardSchema>;
