import { LIMITS } from "../limits";
import { phrase } from "../phrase";
import type { RecordChange } from "../records/store";
import type { Progress, Transaction } from "../transaction";
import { type Action, actions, isHistory } from "./history";
import { type Step, stepsOf, withSteps } from "./steps";

/** The oldest are dropped this many at a time, so that most commits drop none. */
export const SPARE_ACTIONS = 25;

export function progressOf(tx: Transaction, id: string): Progress {
  return { id, changes: tx.records.changes(), entries: tx.journal.changes(), strand: tx.strand };
}

/** The steps from one point of a commit to a later one. */
function stepsBetween(tx: Transaction, from: RecordChange[], to: RecordChange[]): Step[] {
  return to
    .filter(({ kind }) => !isHistory(kind))
    .flatMap((change) => {
      const earlier = from.find(({ kind, id }) => id === change.id && kind === change.kind);
      return stepsOf({ ...change, before: earlier ? earlier.after : change.before }, tx.seq);
    });
}

function withCommit(
  tx: Transaction,
  { from, to }: { from: RecordChange[]; to: RecordChange[] },
  action: Action,
): Action {
  const end = { id: action.id, changes: to, entries: tx.journal.changes(), strand: undefined };
  const written = ({ entries }: Progress): string[] =>
    entries
      .filter(({ before, after }) => !before && after.actionId === action.id)
      .map(({ after }) => after.id);
  const struck = end.entries.filter(
    ({ before, after }) => before?.struck === false && after.struck,
  );

  const marks = [...action.marks];
  let steps = action.steps;
  let reached = from;
  for (const point of [...tx.checkpoints, end]) {
    // Steps merge only since the last checkpoint, so that the values at each one are kept.
    const sealed = marks.at(-1)?.steps ?? 0;
    const added = stepsBetween(tx, reached, point.changes);
    steps = [...steps.slice(0, sealed), ...withSteps(steps.slice(sealed), added)];
    reached = point.changes;
    const entries = action.entryIds.length + written(point).length;
    const { id, strand } = point;
    if (point !== end) marks.push({ id, steps: steps.length, entries, ...(strand && { strand }) });
  }
  return {
    ...action,
    last: tx.seq,
    sceneIds: [...new Set([...action.sceneIds, ...tx.scenesEntered])],
    steps,
    marks,
    ...(tx.premises.length > 0 && { premises: [...(action.premises ?? []), ...tx.premises] }),
    entryIds: [...action.entryIds, ...written(end)],
    struckIds: [...action.struckIds, ...struck.map(({ after }) => after.id)],
  };
}

/** Adds what this commit did to its action. An action that did nothing is not remembered. */
export function recordAction(tx: Transaction): void {
  if (!tx.action) return;
  const { id, label } = tx.action;
  const action = withCommit(
    tx,
    tx.action,
    tx.find(actions, id) ?? {
      id,
      label: label ?? phrase("answered"),
      first: tx.seq,
      last: tx.seq,
      sceneIds: [],
      steps: [],
      entryIds: [],
      struckIds: [],
      marks: [],
    },
  );
  if (action.steps.length === 0 && action.entryIds.length === 0) return;
  tx.put(actions, action);

  const history = tx.all(actions);
  if (history.length <= LIMITS.undoDepth + SPARE_ACTIONS) return;
  const oldest = history.toSorted((a, b) => a.last - b.last).slice(0, -LIMITS.undoDepth);
  for (const { id } of oldest) tx.remove(actions, id);
}

/** Makes what `run` changes a part of the action that this commit has already recorded, if any. */
export function withinAction(tx: Transaction, run: () => void): void {
  const action = tx.find(actions, tx.action?.id ?? "");
  const from = action ? tx.records.changes() : [];
  run();
  const added = action ? stepsBetween(tx, from, tx.records.changes()) : [];
  if (action && added.length > 0)
    tx.put(actions, { ...action, steps: [...action.steps, ...added] });
}
