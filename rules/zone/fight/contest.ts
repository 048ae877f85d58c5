import { z } from "zod";
import { actorOf, actorSchema, seenActor } from "@/rules/core/characters/actor";
import { defineEntry } from "@/rules/core/entries/kind";
import type { Transaction } from "@/rules/core/transaction";
import type { Figure } from "../characters/sheet";
import type { Kind } from "../characters/check-kinds";
import { bonusOf, D20, partsFor } from "../checks/odds";
import { throwD20, thrownBy, throwSchema, throwView } from "../checks/throw";
import { sideSchema } from "./fight";

const rowSchema = z.object({
  actor: actorSchema,
  /** Set where the actor rolled for a whole side. */
  side: sideSchema.nullable(),
  roll: throwSchema,
  /** The totals of the rerolls that broke a tie. */
  rerolls: z.array(z.number()),
  target: z.number().nullable(),
});
export type Row = z.infer<typeof rowSchema>;

/** The rolls that open a fight, made for several characters at once, in the order of the result. */
export const contests = defineEntry({
  kind: "contest",
  schema: z.object({ test: z.enum(["spot", "initiative", "prey"]), rows: z.array(rowSchema) }),
  view({ test, rows }, viewer) {
    const seen = rows.filter(({ actor, side }) => side !== null || seenActor(actor, viewer));
    const shown = seen.map(({ actor, side, roll, rerolls, target }) => {
      const thrown = throwView(roll, actor, viewer);
      const tiedOpenly = seen.filter((row) => row.roll.total === roll.total).length > 1;
      return {
        side,
        // Naming who rolled for a side of NPCs would say which of them is the most agile.
        actor: side && !thrown.die ? null : seenActor(actor, viewer),
        roll: thrown,
        rerolls: tiedOpenly ? rerolls : [],
        target: thrown.die ? target : null,
        success: target === null ? null : roll.total >= target,
      };
    });
    return shown.length > 0 ? { test, rows: shown } : null;
  },
  thrown: ({ rows }) => rows.flatMap(({ actor, roll }) => thrownBy(actor, [roll])),
});
export type Contests = typeof contests;

export function rowFor(
  tx: Transaction,
  character: Figure,
  test: Kind,
  side: Row["side"] = null,
): Row {
  const roll = throwD20(tx, partsFor(tx.view, character.sheet, test));
  return { actor: actorOf(character), side, roll, rerolls: [], target: null };
}

/** Highest first. Those who tie reroll among themselves until they differ. */
export function ranked(tx: Transaction, rows: Row[]): Row[] {
  const latest = (row: Row): number => row.rerolls.at(-1) ?? row.roll.total;
  const totals = [...new Set(rows.map(latest))].sort((a, b) => b - a);
  return totals.flatMap((total) => {
    const tied = rows.filter((row) => latest(row) === total);
    if (tied.length === 1) return tied;
    const reroll = (row: Row): number => tx.dice.roll(D20) + bonusOf(row.roll.parts);
    return ranked(
      tx,
      tied.map((row) => ({ ...row, rerolls: [...row.rerolls, reroll(row)] })),
    );
  });
}
