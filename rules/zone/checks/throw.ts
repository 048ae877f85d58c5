import { z } from "zod";
import { type Actor, showsDice } from "@/rules/core/characters/actor";
import type { Thrown } from "@/rules/core/entries/kind";
import { localizedSchema } from "@/rules/core/schemas";
import type { Transaction } from "@/rules/core/transaction";
import type { Viewer } from "@/rules/core/viewer";
import { bonusOf, D20, type Part } from "./odds";
import { checkSettings } from "./tables";

const CRITICAL_FAILURE_UP_TO = 1;
const CRITICAL_SUCCESS_FROM = 19;

/** One die with its modifiers. */
export const throwSchema = z.object({
  face: z.number(),
  parts: z.array(
    z.object({
      label: localizedSchema,
      value: z.number(),
      rule: z.string(),
      threshold: z.number().optional(),
    }),
  ),
  total: z.number(),
  critical: z.enum(["success", "failure"]).nullable(),
});
export type Throw = z.infer<typeof throwSchema>;

export interface ThrowView {
  total: number;
  /** Null for an NPC's roll, of which players get only the total. */
  die: Omit<Throw, "total"> | null;
}

function criticalOf(value: number): Throw["critical"] {
  if (value <= CRITICAL_FAILURE_UP_TO) return "failure";
  return value >= CRITICAL_SUCCESS_FROM ? "success" : null;
}

export function throwD20(tx: Transaction, parts: Part[]): Throw {
  const face = tx.dice.roll(D20);
  const total = face + bonusOf(parts);
  const read = tx.one(checkSettings).criticalsFrom === "die" ? face : total;
  return { face, parts, total, critical: criticalOf(read) };
}

export function throwLuck(tx: Transaction, sides: number): Throw {
  const face = tx.dice.roll(sides);
  return { face, parts: [], total: face, critical: null };
}

export function throwView(
  { total, face, parts, critical }: Throw,
  actor: Actor,
  viewer: Viewer,
): ThrowView {
  return { total, die: showsDice(actor, viewer) ? { face, parts, critical } : null };
}

export function thrownBy(actor: Actor | null, throws: readonly ThrowView[], sides = D20): Thrown[] {
  const faces = throws.flatMap(({ die }) => die?.face ?? []);
  return faces.length > 0 ? [{ seatId: actor?.seatId ?? null, sides, faces }] : [];
}
