import { z } from "zod";
import { defineCommand } from "../command";
import { refuse } from "../refusal";
import { idSchema, nameSchema } from "../schemas";
import type { Transaction } from "../transaction";
import { PAGE_LIMITS } from "./limits";
import { attachments, pages } from "./page";
import { freePath, pagePath, pathKey, titleOf } from "./paths";
import { relinker } from "./renaming";
import { checkPath, removePage, savePages } from "./saving";

const typedPathSchema = z.string().trim().min(1).max(PAGE_LIMITS.path);

/** A link could not name a page with one of these in its path. */
function linkablePath(typed: string): string {
  const path = pagePath(typed.replace(/ ?\/ ?/g, "/"));
  checkPath(path);
  if (/[#|[\]]/.test(path)) refuse("page-path");
  return path;
}

function movePages(tx: Transaction, moves: ReadonlyMap<string, string>): void {
  const all = tx.all(pages);
  const relinked = relinker([...all, ...tx.all(attachments)], moves);
  const drafts = all.flatMap((page) => {
    const draft = { id: page.id, path: moves.get(page.id) ?? page.path, text: relinked(page) };
    return draft.path === page.path && draft.text === page.text ? [] : draft;
  });
  savePages(tx, drafts);
}

/**
 * Without `pageId` it makes a new page. `revision` is the one that the edit began from: if the
 * page has changed since, the edit is refused. Another `path` renames it, and links follow.
 */
export const savePage = defineCommand({
  type: "page.save",
  who: "gm",
  input: {
    pageId: idSchema.optional(),
    path: typedPathSchema.optional(),
    text: z.string().max(PAGE_LIMITS.characters).optional(),
    revision: z.number().int().optional(),
  },
  run(tx, { pageId, path, text, revision }) {
    if (pageId === undefined) {
      savePages(tx, [{ path: linkablePath(path ?? ""), text: text ?? "" }]);
      return;
    }
    const page = tx.get(pages, pageId);
    if (text !== undefined && text !== page.text && revision !== page.revision) {
      refuse("page-changed", {}, "conflict");
    }
    savePages(tx, [{ id: pageId, path: page.path, text: text ?? page.text }]);
    if (path !== undefined && pagePath(path) !== page.path) {
      movePages(tx, new Map([[pageId, linkablePath(path)]]));
    }
  },
});

/** A handout goes with its page. An NPC, a map or an encounter stays. */
export const deletePage = defineCommand({
  type: "page.remove",
  who: "gm",
  input: { pageId: idSchema },
  run: (tx, { pageId }) => removePage(tx, tx.get(pages, pageId)),
});

/** Lets pages embed an uploaded image as `![[name]]`. A name that is taken is refused. */
export const attachPicture = defineCommand({
  type: "page.attach",
  who: "gm",
  input: { name: nameSchema, imageId: idSchema },
  run(tx, { name, imageId }) {
    const all = tx.all(attachments);
    const max = PAGE_LIMITS.attachments;
    if (all.length >= max) refuse("attachment-limit", { max });
    const path = titleOf(freePath(name, () => false));
    if (all.some((other) => pathKey(other.path) === pathKey(path))) {
      refuse("page-path-taken", {}, "conflict");
    }
    tx.put(attachments, { id: tx.newId(), path, imageId });
  },
});
