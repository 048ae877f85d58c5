import { z } from "zod";
import { defineCommand, runCommand } from "../command";
import { on } from "../events";
import { isObject } from "../json";
import { mapOnTable } from "../map/distance";
import { defineCollection } from "../records/kind";
import { refuse } from "../refusal";
import { idSchema, lineSchema } from "../schemas";
import type { Transaction } from "../transaction";
import { PAGE_LIMITS } from "./limits";
import { markId } from "./mark-id";
import { pages } from "./page";
import { pageRemoved } from "./saving";

/** A scene's page, under the scene's id. */
export const bookmarks = defineCollection({
  kind: "bookmark",
  schema: z.object({
    id: idSchema,
    pageId: idSchema,
    /** The map that was already on the table, and that the page therefore lies over. */
    over: idSchema.nullable(),
  }),
  view: ({ id, pageId, over }, { viewer }) => (viewer.role === "gm" ? { id, pageId, over } : null),
});
export type Bookmarks = typeof bookmarks;

/** That a passage was read out, a roll asked for or an encounter started, from a page. */
export const marks = defineCollection({
  kind: "page-mark",
  schema: z.object({ id: z.string(), pageId: idSchema }),
  view: ({ id }, { viewer }) => (viewer.role === "gm" ? { id } : null),
});
export type Marks = typeof marks;

export function setBookmark(tx: Transaction, pageId: string): void {
  tx.put(bookmarks, {
    id: tx.sceneId,
    pageId: tx.get(pages, pageId).id,
    over: mapOnTable(tx.view)?.id ?? null,
  });
}

/** Past the limit the thing is still done, and only goes unmarked. */
function mark(tx: Transaction, pageId: string, what: string): null {
  const id = markId(tx.get(pages, pageId).id, what);
  if (tx.all(marks).length < PAGE_LIMITS.marks) tx.put(marks, { id, pageId });
  return null;
}

/** Makes it this scene's page. Null leaves the scene with none. */
export const openPage = defineCommand({
  type: "page.open",
  who: "gm",
  input: { pageId: idSchema.nullable() },
  run(tx, { pageId }) {
    if (pageId === null) tx.remove(bookmarks, tx.sceneId);
    else setBookmark(tx, pageId);
  },
});

/** Posts a passage of a page as narration. */
export const readOut = defineCommand({
  type: "page.read",
  who: "gm",
  input: { pageId: idSchema, text: z.string().trim().min(1).max(PAGE_LIMITS.characters) },
  run(tx, { pageId, text }) {
    mark(tx, pageId, text);
    runCommand(tx, { type: "post.write", text });
  },
});

/** Runs a game command and marks it, under `key`, as done on a page. Undo takes back both. */
export const playPage = defineCommand({
  type: "page.play",
  who: "gm",
  input: { pageId: idSchema, key: lineSchema, command: z.unknown() },
  run(tx, { pageId, key, command }) {
    const type = isObject(command) ? String(command.type) : "";
    if (!tx.ruleset.commands.get(type)?.isAction) refuse("page-not-an-action");
    runCommand(tx, command);
    tx.act(() => mark(tx, pageId, key));
  },
});

export const leaveWithPage = on(pageRemoved, (tx, { page }) => {
  for (const kind of [bookmarks, marks]) {
    for (const { id, pageId } of tx.all(kind)) if (pageId === page.id) tx.remove(kind, id);
  }
});
