import { actorOf, audienceFor } from "@/rules/core/characters/actor";
import type { Audience } from "@/rules/core/entries/kind";
import type { Phrase } from "@/rules/core/phrase";
import { type Continuation, resume } from "@/rules/core/prompts/sequel";
import type { Table } from "@/rules/core/table";
import { checkpoint } from "@/rules/core/undo/checkpoint";
import type { Figure } from "../characters/sheet";
import { checkCards } from "./card";
import { sidesOf, type Test } from "./kinds";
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
export function openCheck(table: Table, character: Figure, check: Check): string {
  const { test, secretTarget = false, purpose = null, question = "", then = null } = check;
  const { parts, target } = prospectOf(table.view, character.sheet, check);
  const roll = target === null ? throwLuck(table, sidesOf(test)) : throwD20(table, parts);
  return table.log(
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
export function settle(table: Table, entryId: string, ruled?: boolean): void {
  const { roll, target, then } = table.entry(checkCards, entryId).data;
  if (target === null) return;
  const success = ruled ?? roll.total >= target;
  table.revise(checkCards, entryId, (card) => {
    card.outcome = success ? "success" : "failure";
    card.ruled = ruled !== undefined;
  });
  if (!then) return;
  checkpoint(table, entryId);
  resume<CheckResult>(table, then, { success });
}

export function rollCheck(table: Table, character: Figure, check: Check): void {
  settle(table, openCheck(table, character, check));
}
