import { z } from "zod";
import { COMPARATORS, OPERATORS } from "./expression";

const rolledDie = z.object({
  face: z.int(),
  /** False for a die that `kh` or `kl` left out. */
  kept: z.boolean(),
  /** True when this die showed its top face, and so brought the next one. */
  exploded: z.boolean(),
});

const rolledPart = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("number"), value: z.int() }),
  z.object({ kind: z.literal("sign"), sign: z.enum([...OPERATORS, "(", ")"]) }),
  z.object({
    kind: z.literal("dice"),
    count: z.int(),
    sides: z.int(),
    explodes: z.boolean(),
    keep: z.object({ which: z.enum(["highest", "lowest"]), count: z.int() }).nullable(),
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
});

export type RolledDie = z.infer<typeof rolledDie>;
export type RolledPart = z.infer<typeof rolledPart>;
export type RolledSide = z.infer<typeof rolledSide>;
export type ExpressionRoll = z.infer<typeof expressionRollSchema>;
