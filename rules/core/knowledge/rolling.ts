import { refuse } from "../refusal";
import type { Transaction } from "../transaction";
import { apart } from "../undo/checkpoint";
import { namedClue, type Naming } from "./writing";

/** The id of the clue that a requested roll is for, if any. Only a roll that can fail may be. */
export function clueAtStake(tx: Transaction, naming: Naming, judged: boolean): string | undefined {
  if (naming.clueId === undefined && !naming.clue) return undefined;
  if (!judged) refuse("clue-needs-target");
  return namedClue(tx, naming).id;
}

/** Keeps each one's roll for a clue apart, so that a ruling on one leaves the others' alone. */
export function rollFor(tx: Transaction, clueId: string | undefined, roll: () => void): void {
  if (clueId === undefined) roll();
  else apart(tx, roll);
}
