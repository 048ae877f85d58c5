import { z } from "zod";
import { characterAdded } from "../characters/add";
import { characters } from "../characters/character";
import { defineCommand, runCommand } from "../command";
import { on } from "../events";
import { LIMITS } from "../limits";
import { defineCollection } from "../records/kind";
import { refuse } from "../refusal";
import { idSchema, textSchema } from "../schemas";
import { defineTopic } from "../topic";
import { controls } from "../viewer";
import { noteId } from "./note-id";

const NOTES_OF_PLAYER = 100;

/** Private text on anything with an id. The GMs share theirs; a player's are also the GMs' to see. */
const notes = defineCollection({
  kind: "note",
  schema: z.object({
    id: z.string(),
    subject: idSchema,
    seatId: idSchema.nullable(),
    text: textSchema,
  }),
  view: ({ id, subject, seatId, text }, { viewer }) =>
    controls(viewer, { seatId }) ? { id, subject, seatId, text } : null,
});
export type Notes = typeof notes;

/** Empty text deletes the note. */
const setNote = defineCommand({
  type: "note.set",
  who: "player",
  input: { subject: idSchema.regex(/^[\w.:-]+$/), text: textSchema },
  run(tx, { subject, text }) {
    const id = noteId(tx.sender, subject);
    const seatId = tx.byGm ? null : tx.sender.seatId;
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
    .flatMap((subject) => (subject && tx.find(notes, noteId(tx.sender, subject))?.text) ?? [])
    .join("\n\n");
  runCommand(tx, { type: "note.set", subject: characterId, text: text.slice(0, LIMITS.post) });
});

export const notesTopic = defineTopic({
  commands: [setNote],
  records: [notes],
  listeners: [keepNotes],
});
