import type { RecordKey } from "../protocol";
import { RecordStore, type StoredRecord } from "../records/store";
import type { Action } from "../undo/history";
import { restored, type Step, stepsOf } from "../undo/steps";
import type { Upgrader } from "./upgrader";

/** Steps of one action that were made together: in one commit, between two checkpoints. */
interface Stride {
  action: Action;
  /** Where its steps begin among the action's. */
  start: number;
  first: number;
  steps: Step[];
}

function stridesOf(action: Action): Stride[] {
  const strides: Stride[] = [];
  for (const [start, step] of action.steps.entries()) {
    const last = strides.at(-1);
    const marked = action.marks.some(({ steps }) => steps === start);
    if (last?.first === step.first && !marked) last.steps.push(step);
    else strides.push({ action, start, first: step.first, steps: [step] });
  }
  return strides;
}

function isOf({ kind, id }: RecordKey): (other: RecordKey) => boolean {
  return (other) => other.kind === kind && other.id === id;
}

function stepBack(state: RecordStore, step: Step): void {
  const { kind, id, version } = step;
  const before = state.find(kind, id) ?? null;
  const data = restored(before?.data, step);
  const after = data === undefined ? null : { kind, id, version, rev: 0, data };
  state.apply([{ kind, id, before, after }]);
}

/** Takes `state` back through a stride, and gives the steps between its two sides once upgraded. */
function upgradedSteps(upgrader: Upgrader, state: RecordStore, { first, steps }: Stride): Step[] {
  const concerned = (): StoredRecord[] => [
    ...[...upgrader.entangled].flatMap((kind) => [...state.all(kind)]),
    ...steps.flatMap(({ kind, id }) => state.find(kind, id) ?? []),
  ];
  const later = new RecordStore(concerned());
  for (const step of steps.toReversed()) stepBack(state, step);
  const earlier = new RecordStore(concerned());
  const [was, is] = [upgrader.run(earlier.everything()), upgrader.run(later.everything())];

  const keys = new RecordStore([earlier, later, was, is].flatMap((side) => side.everything()));
  return keys.everything().flatMap(({ kind, id }) => {
    const [before, after] = [was.find(kind, id), is.find(kind, id)];
    const own = steps.filter(isOf({ kind, id }));
    if (before === earlier.find(kind, id) && after === later.find(kind, id)) return own;
    const last = Math.max(...(own.length > 0 ? own : steps).map((step) => step.last));
    const change = { kind, id, before: before ?? null, after: after ?? null };
    return stepsOf(change, first).map((step) => ({ ...step, last }));
  });
}

/**
 * An undo step holds one field, and an upgrade takes whole records. So this undoes its way back
 * through the old records, upgrades both sides of each stride, and finds the differences afresh.
 */
export function upgradedHistory(
  upgrader: Upgrader,
  records: readonly StoredRecord[],
  history: readonly Action[],
): Action[] {
  const state = new RecordStore(records);
  const strides = history.flatMap(stridesOf);
  for (const stride of strides.toReversed().sort((a, b) => b.first - a.first)) {
    stride.steps = upgradedSteps(upgrader, state, stride);
  }
  return history.map((action) => {
    const stepsBefore = (end: number): Step[] =>
      strides.flatMap((each) => (each.action === action && each.start < end ? each.steps : []));
    const marks = action.marks.map((mark) => ({ ...mark, steps: stepsBefore(mark.steps).length }));
    return { ...action, steps: stepsBefore(Infinity), marks };
  });
}
