import type { Table } from "../table";
import { restored, type Step } from "./steps";

/** Puts back the earlier values of steps, which are listed in the order that they happened. */
export function restore(table: Table, steps: readonly Step[]): void {
  for (const step of steps.toReversed().sort((a, b) => b.first - a.first)) {
    table.write(step, restored(table.records.find(step.kind, step.id)?.data, step));
  }
}

export function setStruck(table: Table, entryIds: readonly string[], struck: boolean): void {
  for (const entry of table.journal.read(entryIds)) table.journal.write({ ...entry, struck });
}
