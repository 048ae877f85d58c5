import type { Transaction } from "../transaction";
import { restored, type Step } from "./steps";

/** Puts back the earlier values of steps, which are listed in the order that they happened. */
export function restore(tx: Transaction, steps: readonly Step[]): void {
  for (const step of steps.toReversed().sort((a, b) => b.first - a.first)) {
    tx.write(step, restored(tx.records.find(step.kind, step.id)?.data, step));
  }
}

export function setStruck(tx: Transaction, entryIds: readonly string[], struck: boolean): void {
  for (const entry of tx.journal.read(entryIds)) tx.journal.write({ ...entry, struck });
}
