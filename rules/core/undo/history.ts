import { z } from "zod";
import { FIRST_SCENE } from "../protocol";
import { defineCollection, defineSingleton } from "../records/kind";
import { whereabouts } from "../scenes/whereabouts";
import { phraseSchema } from "../schemas";
import type { Transaction } from "../transaction";
import { overlap, stepSchema } from "./steps";

/** How many steps and entries an action had at some point, and the strand that went on from there. */
const markSchema = z.object({
  id: z.string(),
  steps: z.number(),
  entries: z.number(),
  strand: z.string().optional(),
});

const actionSchema = z.object({
  id: z.string(),
  label: phraseSchema,
  /** Its first and latest commits. */
  first: z.number(),
  last: z.number(),
  /** The scenes that it acted in. */
  sceneIds: z.array(z.string()).default([FIRST_SCENE]),
  steps: z.array(stepSchema),
  /** The entries that it wrote, and those that it struck out. */
  entryIds: z.array(z.string()),
  struckIds: z.array(z.string()),
  marks: z.array(markSchema),
  /** The fields that it read and could not have been taken without. */
  premises: z.array(stepSchema.pick({ kind: true, id: true, path: true })).optional(),
});
export type Action = z.infer<typeof actionSchema>;

/** The actions that can still be undone. They are nobody's to see. */
export const actions = defineCollection({
  kind: "action",
  schema: actionSchema,
  view: () => null,
});

/** What the undo button would undo in a scene: its latest action first, then any tangled with it. */
export const nextUndo = defineSingleton({
  kind: "undo",
  perScene: true,
  schema: z.object({ actionId: z.string().nullable(), labels: z.array(phraseSchema) }),
  initial: { actionId: null, labels: [] },
  view: ({ actionId, labels }, { viewer }) => (viewer.role === "gm" ? { actionId, labels } : null),
});
export type NextUndo = typeof nextUndo;

/** Whether a kind of record is undo's own bookkeeping. */
export function isHistory(kind: string): boolean {
  return kind === actions.kind || kind === nextUndo.kind;
}

export function builtOn(later: Action, earlier: Pick<Action, "first" | "steps">): boolean {
  return (
    later.last > earlier.first &&
    later.steps.some((a) => earlier.steps.some((b) => a.last > b.first && overlap(a, b)))
  );
}

/** What joined two scenes, as a move between them does, is the ground of all that followed in either. */
function followed(later: Action, earlier: Action): boolean {
  const { sceneIds, first } = earlier;
  const joined = sceneIds.length > 1 && later.sceneIds.some((id) => sceneIds.includes(id));
  return (joined && later.last > first) || builtOn(later, earlier);
}

/** A scene's latest action, and every other that was built on it. */
export function undoGroup(history: readonly Action[], sceneId: string): Action[] {
  const here = history.filter(({ sceneIds }) => sceneIds.includes(sceneId));
  if (here.length === 0) return [];
  const group = new Set([here.reduce((a, b) => (b.last > a.last ? b : a))]);
  for (const member of group) {
    for (const other of history) {
      if (!group.has(other) && followed(other, member)) group.add(other);
    }
  }
  return [...group];
}

/** Whether a commit that did not enter a scene has left its undo as it was. */
function isUntouched(tx: Transaction, sceneId: string, written: Action | undefined): boolean {
  const { actionId, labels } = tx.at(sceneId).one(nextUndo);
  const latest = tx.find(actions, actionId ?? "");
  if (!written || written.sceneIds.includes(sceneId)) return false;
  return actionId === null || (!!latest && labels.length === 1 && !followed(written, latest));
}

export function nameNextUndo(tx: Transaction): void {
  if (!tx.records.changes().some(({ kind }) => kind === actions.kind)) return;
  const history = tx.all(actions);
  const written = tx.find(actions, tx.action?.id ?? "");
  for (const id of tx.one(whereabouts).running) {
    if (isUntouched(tx, id, written)) continue;
    const group = undoGroup(history, id);
    const next = { actionId: group[0]?.id ?? null, labels: group.map(({ label }) => label) };
    tx.write({ kind: nextUndo.kind, id }, next);
  }
}
