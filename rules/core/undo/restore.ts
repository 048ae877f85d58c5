import { isObject } from "../json";
import type { Transaction } from "../transaction";
import { restored, type Step } from "./steps";

/** What the party saw befall someone, before losing them in the fog, is taken back from its memory too. */
function remembered(data: unknown, step: Step): unknown {
  const [field, ...within] = step.path;
  const seen = isObject(data) && data.lastSeen && step.first <= Number(data.lastSeenAt);
  return seen && field === "sheet"
    ? restored(data, { ...step, path: ["lastSeen", ...within] })
    : data;
}

/** Puts back the earlier values of steps, which are listed in the order that they happened. */
export function restore(tx: Transaction, steps: readonly Step[]): void {
  for (const step of steps.toReversed().sort((a, b) => b.first - a.first)) {
    const data = restored(tx.records.find(step.kind, step.id)?.data, step);
    tx.write(step, step.kind === "character" ? remembered(data, step) : data);
  }
}

export function setStruck(tx: Transaction, entryIds: readonly string[], struck: boolean): void {
  for (const entry of tx.journal.read(entryIds)) tx.journal.write({ ...entry, struck });
}
