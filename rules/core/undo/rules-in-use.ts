import { GMS_ONLY } from "../entries/kind";
import { announce } from "../entries/notice";
import { phrase } from "../phrase";
import { Reader } from "../records/reader";
import { Overlay } from "../records/store";
import { Refusal } from "../refusal";
import type { Transaction } from "../transaction";
import type { Action } from "./history";
import { restored } from "./steps";

/**
 * Making a character is not an action, so a sheet may use a row that undo would take away. Such
 * an edit of the tables stays, the GM is told, and undo goes on to the action before it.
 */
export function keepsRulesInUse(tx: Transaction, group: readonly Action[]): boolean {
  const steps = group.flatMap((action) => action.steps);
  const { ruleTables, topics } = tx.ruleset;
  const holders = [...ruleTables, ...topics.flatMap(({ ruleRecords = [] }) => ruleRecords)];
  const rules = new Set<string>(holders.map(({ kind }) => kind));
  if (steps.length === 0 || !steps.every(({ kind }) => rules.has(kind))) return false;

  const trial = new Overlay(tx.records);
  for (const step of steps.toReversed()) {
    const record = trial.find(step.kind, step.id);
    if (record) trial.set(step, { ...record, data: restored(record.data, step) });
  }
  try {
    for (const topic of topics) topic.verify?.(new Reader(tx.ruleset, trial));
    return false;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const kept = phrase("rules-kept", { name: error.params.name ?? "—" });
    announce(tx, kept, { tone: "ruling", audience: GMS_ONLY });
    return true;
  }
}
