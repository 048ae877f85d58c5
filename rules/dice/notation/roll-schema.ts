import { z } from "zod";
import { COMPARATORS, OPERATORS } from "./expression";

const rolledDie = z.object({
  face: z.int(),
  /** False for a die that was left out, or rolled again. */
  kept: z.boolean(),
  /** True when this die showed its top face, and so brought the next one. */
  exploded: z.boolean(),
  /** The next die took its place. */
  rerolled: z.literal(true).optional(),
});

const selection = z.object({ which: z.enum(["highest", "lowest"]), count: z.int() });

const rolledPart = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("number"), value: z.int() }),
  /** An arrow leads from a rolled count to its dice. */
  z.object({ kind: z.literal("sign"), sign: z.enum([...OPERATORS, "(", ")", "→"]) }),
  z.object({ kind: z.literal("label"), text: z.string() }),
  z.object({
    kind: z.literal("dice"),
    count: z.int(),
    sides: z.int(),
    explodes: z.boolean(),
    keep: selection.nullable(),
    drop: selection.optional(),
    /** Its faces are −1, 0 and 1. */
    fate: z.literal(true).optional(),
    dice: z.array(rolledDie),
    total: z.int(),
  }),
]);

/** One side of an expression: its parts in reading order, and what they come to. */
const rolledSide = z.object({ parts: z.array(rolledPart), total: z.int() });

export const expressionRollSchema = rolledSide.extend({
  /** As typed, comment included. */
  expression: z.string(),
  comparison: rolledSide
    .extend({ comparator: z.enum(COMPARATORS), success: z.boolean() })
    .nullable(),
  comment: z.string().nullable(),
  /** Its place among the repeats of `6#…`, from 1. */
  repeat: z.object({ number: z.int(), of: z.int() }).optional(),
});

export type RolledDie = z.infer<typeof rolledDie>;
export type RolledPart = z.infer<typeof rolledPart>;
export type RolledSide = z.infer<typeof rolledSide>;
export type ExpressionRoll = z.infer<typeof expressionRollSchema>;
