import { actorOf, audienceFor } from "@/rules/core/characters/actor";
import type { Audience } from "@/rules/core/entries/kind";
import type { Phrase } from "@/rules/core/phrase";
import { type Continuation, resume } from "@/rules/core/prompts/sequel";
import type { Transaction } from "@/rules/core/transaction";
import { checkpoint } from "@/rules/core/undo/checkpoint";
import type { Figure } from "../characters/sheet";
import { checkCards } from "./card";
import { sidesOf, type Test } from "../characters/check-kinds";
import { prospectOf } from "./odds";
import { throwD20, throwLuck } from "./throw";

export interface CheckResult {
  success: boolean;
}

export interface Check {
  test: Test;
  modifier?: number;
  /** The usual one for the test, if absent. */
  target?: number;
  secretTarget?: boolean;
  purpose?: Phrase;
  question?: string;
  /** By default everyone, unless the character is hidden. */
  audience?: Audience;
  /** Runs now, and again after a ruling; it reads the table afresh. */
  then?: Continuation<CheckResult>;
}

/** Rolls and logs a check, and leaves its outcome open. Returns the entry's id. */
export function openCheck(tx: Transaction, character: Figure, check: Check): string {
  const { test, secretTarget = false, purpose = null, question = "", then = null } = check;
  const { parts, target } = prospectOf(tx.view, character.sheet, check);
  const roll = target === null ? throwLuck(tx, sidesOf(test)) : throwD20(tx, parts);
  return tx.log(
    checkCards,
    {
      test,
      purpose,
      question,
      roll,
      target,
      secretTarget,
      then,
      actor: actorOf(character),
      outcome: target === null ? "none" : "pending",
      ruled: false,
    },
    check.audience ?? audienceFor(character),
  );
}

/** Gives a check its outcome, by the dice unless one is ruled, and runs what follows. */
export function settle(tx: Transaction, entryId: string, ruled?: boolean): void {
  const { roll, target, then } = tx.entry(checkCards, entryId).data;
  if (target === null) return;
  const success = ruled ?? roll.total >= target;
  tx.revise(checkCards, entryId, (card) => {
    card.outcome = success ? "success" : "failure";
    card.ruled = ruled !== undefined;
  });
  if (!then) return;
  checkpoint(tx, entryId);
  resume<CheckResult>(tx, then, { success });
}

export function rollCheck(tx: Transaction, character: Figure, check: Check): void {
  settle(tx, openCheck(tx, character, check));
}
