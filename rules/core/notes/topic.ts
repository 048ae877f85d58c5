import { z } from "zod";
import { characterAdded } from "../characters/add";
import { characters } from "../characters/character";
import { defineCommand, runCommand } from "../command";
import { on } from "../events";
import { LIMITS } from "../limits";
import { pages } from "../pages/page";
import { pageRemoved, pagesSaved, pathFor, removePage, savePages } from "../pages/saving";
import { refuse } from "../refusal";
import { idSchema, textSchema } from "../schemas";
import { defineTopic } from "../topic";
import type { Transaction } from "../transaction";
import { ANY_GM } from "../viewer";
import { isPrep, nameOfNote, notes } from "./note";
import { noteId } from "./note-id";

const NOTES_OF_PLAYER = 100;

export type Notes = typeof notes;

function setPrepNote(tx: Transaction, subject: string, text: string, revision?: number): void {
  const page = tx.find(pages, tx.find(notes, noteId(ANY_GM, subject))?.pageId ?? "");
  if (page && text !== page.text && (revision ?? page.revision) !== page.revision) {
    refuse("page-changed", {}, "conflict");
  }
  if (text === "") {
    if (page) removePage(tx, page);
    return;
  }
  const name = nameOfNote(subject, text, (kind, id) => tx.records.find(kind, id)?.data);
  savePages(tx, [{ id: page?.id, path: page?.path ?? pathFor(tx, name), text, subject }]);
}

/** A page that is about something is the GMs' note on it, in the place of any earlier one. */
const followPages = on(pagesSaved, (tx, { pageIds }) => {
  const saved = new Set(pageIds);
  for (const { id, subject, pageId = "" } of tx.all(notes)) {
    if (saved.has(pageId) && tx.get(pages, pageId).subject !== subject) tx.remove(notes, id);
  }
  for (const pageId of pageIds) {
    const { subject } = tx.get(pages, pageId);
    if (subject === null) continue;
    const id = noteId(ANY_GM, subject);
    const earlier = tx.find(pages, tx.find(notes, id)?.pageId ?? "");
    if (earlier?.id === pageId) continue;
    if (earlier) tx.put(pages, { ...earlier, subject: null });
    tx.put(notes, { id, subject, seatId: null, text: "", pageId });
  }
});

const leaveWithPage = on(pageRemoved, (tx, { page }) => {
  if (page.subject !== null) tx.remove(notes, noteId(ANY_GM, page.subject));
});

/** Empty text deletes the note. A GM's is a page: `revision` is as for `page.save`, or 0 if new. */
const setNote = defineCommand({
  type: "note.set",
  who: "player",
  input: {
    subject: idSchema.regex(/^[\w.:-]+$/),
    text: textSchema,
    revision: z.number().int().optional(),
  },
  run(tx, { subject, text, revision }) {
    const id = noteId(tx.sender, subject);
    const seatId = tx.byGm ? null : tx.sender.seatId;
    if (isPrep({ seatId, subject })) {
      setPrepNote(tx, subject, text, revision);
      return;
    }
    if (text === "") {
      tx.remove(notes, id);
      return;
    }
    if (seatId && !tx.find(notes, id)) {
      const own = tx.all(notes).filter((note) => note.seatId === seatId);
      if (own.length >= NOTES_OF_PLAYER) refuse("note-limit", { max: NOTES_OF_PLAYER });
    }
    tx.put(notes, { id, subject, seatId, text });
  },
});

/** A copy in the library stands on its own, so it gets the words of its original's notes. */
const keepNotes = on(characterAdded, (tx, { characterId, copyOf }) => {
  const original = tx.find(characters, copyOf ?? "");
  if (!original || tx.get(characters, characterId).status !== "library") return;
  const text = [original.id, original.libraryId]
    .flatMap(
      (subject) => (subject && tx.view.find<Notes>("note", noteId(tx.sender, subject))?.text) ?? [],
    )
    .join("\n\n");
  runCommand(tx, { type: "note.set", subject: characterId, text: text.slice(0, LIMITS.post) });
});

export const notesTopic = defineTopic({
  commands: [setNote],
  records: [notes],
  listeners: [keepNotes, followPages, leaveWithPage],
});
