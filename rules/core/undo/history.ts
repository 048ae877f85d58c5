import { z } from "zod";
import { LIMITS } from "../limits";
import { phrase } from "../phrase";
import { defineCollection, defineSingleton } from "../records/kind";
import { phraseSchema } from "../schemas";
import type { Table } from "../table";
import { overlap, stepSchema, stepsOf, withSteps } from "./steps";

const actionSchema = z.object({
  id: z.string(),
  label: phraseSchema,
  /** Its first and latest commits. */
  first: z.number(),
  last: z.number(),
  steps: z.array(stepSchema),
  entryIds: z.array(z.string()),
});
export type Action = z.infer<typeof actionSchema>;

/** The actions that can still be undone. They are nobody's to see. */
export const actions = defineCollection({
  kind: "action",
  schema: actionSchema,
  view: () => null,
  survivesUndo: true,
});

/** What the GM's undo button would undo: the latest action first, then any tangled with it. */
export const nextUndo = defineSingleton({
  kind: "undo",
  schema: z.object({ actionId: z.string().nullable(), labels: z.array(phraseSchema) }),
  initial: { actionId: null, labels: [] },
  view: ({ actionId, labels }, { viewer }) => (viewer.role === "gm" ? { actionId, labels } : null),
  survivesUndo: true,
});
export type NextUndo = typeof nextUndo;

function builtOn(later: Action, earlier: Action): boolean {
  return (
    later.last > earlier.first &&
    later.steps.some((a) => earlier.steps.some((b) => a.last > b.first && overlap(a, b)))
  );
}

/** The latest action, and every other that changed one of their fields after them. */
export function undoGroup(history: readonly Action[]): Action[] {
  if (history.length === 0) return [];
  const group = new Set([history.reduce((a, b) => (b.last > a.last ? b : a))]);
  for (const member of group) {
    for (const other of history) {
      if (!group.has(other) && builtOn(other, member)) group.add(other);
    }
  }
  return [...group];
}

export function nameNextUndo(table: Table, history: readonly Action[]): void {
  const group = undoGroup(history);
  table.set(nextUndo, { actionId: group[0]?.id ?? null, labels: group.map(({ label }) => label) });
}

/** Adds what this commit did to its action. */
export function recordAction(table: Table): void {
  if (!table.action) return;
  const { id, label } = table.action;
  const steps = table.records
    .changes()
    .filter(({ kind }) => !table.ruleset.records.get(kind)?.survivesUndo)
    .flatMap((change) => stepsOf(change, table.seq));
  const entryIds = table.journal
    .changes()
    .filter(({ before, after }) => !before && after.actionId === id)
    .map(({ after }) => after.id);
  if (steps.length === 0 && entryIds.length === 0) return;

  const earlier = table.find(actions, id);
  table.put(actions, {
    id,
    label: earlier?.label ?? label ?? phrase("answered"),
    first: earlier?.first ?? table.seq,
    last: table.seq,
    steps: withSteps(earlier?.steps ?? [], steps),
    entryIds: [...(earlier?.entryIds ?? []), ...entryIds],
  });

  const history = table.all(actions);
  if (history.length > LIMITS.undoDepth) {
    const oldest = history.reduce((a, b) => (b.last < a.last ? b : a));
    table.remove(actions, oldest.id);
    history.splice(history.indexOf(oldest), 1);
  }
  nameNextUndo(table, history);
}
