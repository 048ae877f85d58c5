import { z } from "zod";
import { LIMITS } from "../limits";
import { defineSingleton } from "../records/kind";
import { whole } from "../schemas";
import type { Transaction } from "../transaction";
import { waits, type Wait } from "./wait";

/** So that a fight which everyone has left does not play itself for ever. */
export const MOST_LAPSED_TURNS = 20;

/** In seconds; null for none. */
export const timeLimitSchema = whole(1, LIMITS.timeLimitSeconds).nullable();

export const timeLimit = defineSingleton({
  kind: "time-limit",
  schema: z.object({
    seconds: timeLimitSchema,
    /** How many turns have run out since a person last moved the game on. */
    lapsedTurns: z.number(),
  }),
  initial: { seconds: null, lapsedTurns: 0 },
  view: ({ seconds }) => ({ seconds }),
});
export type TimeLimit = typeof timeLimit;

export function untimed(wait: Wait): Wait {
  const copy = { ...wait };
  delete copy.dueAt;
  delete copy.remindAt;
  delete copy.remindedAt;
  return copy;
}

/** The wait with the whole limit ahead of it. The GM's own calls, a death among them, have none. */
export function timed(tx: Transaction, wait: Wait): Wait {
  const { seconds, lapsedTurns } = tx.one(timeLimit);
  const exempt = wait.seatId === null || wait.kind === "sheet";
  if (seconds === null || exempt || lapsedTurns >= MOST_LAPSED_TURNS) return untimed(wait);
  return { ...untimed(wait), remindAt: tx.now + seconds * 750, dueAt: tx.now + seconds * 1000 };
}

export function restartClocks(tx: Transaction): void {
  for (const wait of tx.everywhere.all(waits)) tx.put(waits, timed(tx, wait));
}

/** A person has moved the game on, which also ends a pause. */
export function noteMove(tx: Transaction): void {
  const { seconds, lapsedTurns } = tx.one(timeLimit);
  if (lapsedTurns === 0) return;
  tx.set(timeLimit, { seconds, lapsedTurns: 0 });
  if (lapsedTurns >= MOST_LAPSED_TURNS) restartClocks(tx);
}
