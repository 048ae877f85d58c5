import { z } from "zod";
import { copyJson, isObject, sameJson } from "../json";
import type { RecordChange } from "../records/store";

/** One field that an action changed, with the value that it had. An empty path is the record. */
export const stepSchema = z.object({
  kind: z.string(),
  id: z.string(),
  version: z.number(),
  path: z.array(z.string()),
  /** Absent if the field did not exist. */
  before: z.unknown().optional(),
  /** The commits that first and last changed the field within the action. */
  first: z.number(),
  last: z.number(),
});
export type Step = z.infer<typeof stepSchema>;

type Difference = Pick<Step, "path" | "before">;

/** Objects are compared field by field; a list is one value. */
function differences(before: unknown, after: unknown, path: string[]): Difference[] {
  if (!isObject(before) || !isObject(after)) {
    return sameJson(before, after) ? [] : [{ path, before }];
  }
  const keys = new Set([...Object.keys(before), ...Object.keys(after)]);
  return [...keys].flatMap((key) => differences(before[key], after[key], [...path, key]));
}

export function stepsOf({ kind, id, before, after }: RecordChange, seq: number): Step[] {
  const version = (before ?? after)?.version ?? 1;
  return differences(before?.data, after?.data, []).map((difference) => ({
    kind,
    id,
    version,
    ...difference,
    first: seq,
    last: seq,
  }));
}

export type Field = Pick<Step, "kind" | "id" | "path">;

function covers(outer: Field, inner: Field): boolean {
  const sameRecord = outer.id === inner.id && outer.kind === inner.kind;
  return sameRecord && outer.path.every((key, index) => key === inner.path[index]);
}

export function overlap(a: Field, b: Field): boolean {
  return covers(a, b) || covers(b, a);
}

/** Only the earliest value of a field is ever restored, so later ones just move `last`. */
export function withSteps(earlier: readonly Step[], added: readonly Step[]): Step[] {
  const kept = earlier.map((step) => ({ ...step }));
  const fresh: Step[] = [];
  for (const step of added) {
    const covering = kept.find((candidate) => covers(candidate, step));
    if (covering) covering.last = step.last;
    else fresh.push(step);
  }
  return [...kept, ...fresh];
}

/** The record with one field put back. A field whose parent has gone stays gone. */
export function restored(data: unknown, { path, before }: Step): unknown {
  const field = path.at(-1);
  if (field === undefined) return before;
  if (data === undefined) return undefined;
  const copy = copyJson(data);
  const parent = path
    .slice(0, -1)
    .reduce<unknown>((value, key) => (isObject(value) ? value[key] : undefined), copy);
  if (!isObject(parent)) return data;
  if (before === undefined) Reflect.deleteProperty(parent, field);
  else parent[field] = before;
  return copy;
}
