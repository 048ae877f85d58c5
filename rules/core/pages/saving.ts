import { defineEvent } from "../events";
import { refuse } from "../refusal";
import type { Transaction } from "../transaction";
import { bytesOf, digestOf } from "./digest";
import { aliasesOf } from "./front-matter";
import { PAGE_LIMITS } from "./limits";
import { type Page, pages } from "./page";
import { freePath, isSoundPath, pathKey } from "./paths";

const MEGABYTE = 1024 * 1024;

/** Once for all the pages that were saved together, after the last is in place. */
export const pagesSaved = defineEvent<{ pageIds: string[] }>("pages-saved");
export const pageRemoved = defineEvent<{ page: Page }>("page-removed");

/** What it leaves out stays as it was. */
export interface PageDraft extends Partial<Pick<Page, "subject" | "handoutId">> {
  /** Without it, or with one that no page has, the page is new. */
  id?: string | undefined;
  path: string;
  text: string;
  /** The path of the file, if this text is just as it came from one. */
  importedFrom?: string;
  /** That file's, if it was not UTF-8. */
  encoding?: string | undefined;
}

export function checkPath(path: string): void {
  if (path.length > PAGE_LIMITS.path) refuse("page-path-long", { max: PAGE_LIMITS.path });
  if (!isSoundPath(path)) refuse("page-path");
}

function pageFrom(tx: Transaction, draft: PageDraft): Page {
  const { id = tx.newId(), path, text, importedFrom, encoding, subject, handoutId } = draft;
  checkPath(path);
  if (text.length > PAGE_LIMITS.characters) refuse("page-long", { max: PAGE_LIMITS.characters });
  const was = tx.find(pages, id);
  return {
    id,
    path,
    text,
    revision: (was?.revision ?? 0) + (was?.text === text ? 0 : 1),
    bytes: bytesOf(text),
    aliases: aliasesOf(text),
    source: importedFrom
      ? { path: importedFrom, digest: digestOf(text), encoding }
      : (was?.source ?? null),
    subject: subject === undefined ? (was?.subject ?? null) : subject,
    handoutId: handoutId === undefined ? (was?.handoutId ?? null) : handoutId,
  };
}

function checkRoom(before: Page[], saved: Page[]): void {
  const after = new Map(before.map((page) => [page.id, page]));
  const moved = saved.filter(({ id, path }) => after.get(id)?.path !== path);
  for (const page of saved) after.set(page.id, page);
  if (after.size > Math.max(PAGE_LIMITS.pages, before.length)) {
    refuse("page-limit", { max: PAGE_LIMITS.pages });
  }
  const weigh = (all: Page[]): number => all.reduce((sum, { bytes }) => sum + bytes, 0);
  if (weigh([...after.values()]) > Math.max(PAGE_LIMITS.megabytes * MEGABYTE, weigh(before))) {
    refuse("pages-full", { max: PAGE_LIMITS.megabytes });
  }
  if (moved.length === 0) return;
  for (const { id } of moved) after.delete(id);
  const taken = new Set([...after.values()].map(({ path }) => pathKey(path)));
  for (const { path } of moved) {
    if (taken.has(pathKey(path))) refuse("page-path-taken", {}, "conflict");
    taken.add(pathKey(path));
  }
}

/** The one way in for a page's text. It looks over all the pages once, so give it many at a time. */
export function savePages(tx: Transaction, drafts: readonly PageDraft[]): Page[] {
  const saved = drafts.map((draft) => pageFrom(tx, draft));
  checkRoom(tx.all(pages), saved);
  for (const page of saved) tx.put(pages, page);
  tx.emit(pagesSaved, { pageIds: saved.map(({ id }) => id) });
  return saved;
}

export function removePage(tx: Transaction, page: Page): void {
  tx.remove(pages, page.id);
  tx.emit(pageRemoved, { page });
}

export function pathFor(tx: Transaction, name: string): string {
  const taken = new Set(tx.all(pages).map(({ path }) => pathKey(path)));
  return freePath(name, (key) => taken.has(key));
}
