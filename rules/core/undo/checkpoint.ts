import { refuse } from "../refusal";
import type { Transaction } from "../transaction";
import { actions, builtOn } from "./history";
import { progressOf } from "./record-action";
import { restore, setStruck } from "./restore";

/** Marks the point between an outcome and its consequences, so that a ruling can change them. */
export function checkpoint(tx: Transaction, id: string): void {
  tx.checkpoints.push(progressOf(tx, id));
}

/**
 * Takes back whatever followed a checkpoint within its action, and strikes out the entries written
 * since. It is a part of the current action, so it can itself be undone.
 */
export function rewind(tx: Transaction, id: string): void {
  const history = tx.all(actions);
  const action = history.find(({ marks }) => marks.some((mark) => mark.id === id));
  const mark = action?.marks.findLast((candidate) => candidate.id === id);
  if (!action || !mark) refuse("too-late-to-rule", {}, "conflict");
  const since = { first: action.first, steps: action.steps.slice(mark.steps) };
  if (history.some((other) => other !== action && builtOn(other, since))) {
    refuse("too-late-to-rule", {}, "conflict");
  }
  restore(tx, since.steps);
  setStruck(tx, action.entryIds.slice(mark.entries), true);
}
