import { z } from "zod";
import { actorSchema, seenActor } from "../characters/actor";
import { addressSchema } from "../chat/address";
import { defineEntry } from "../entries/kind";
import { textSchema } from "../schemas";
import { controls } from "../viewer";

/** Only words. What a post rolled or did has entries of its own, which no edit can reach. */
export const posts = defineEntry({
  kind: "post",
  schema: z.object({
    author: addressSchema.shape.author,
    /** Null for narration. */
    speaker: actorSchema.nullable(),
    text: textSchema,
    /** Out of character. */
    aside: textSchema,
    /** For the GMs and the author. */
    note: textSchema,
    editedAt: z.number().nullable(),
    noteEditedAt: z.number().nullable(),
  }),
  view({ author, speaker, text, aside, note, editedAt, noteEditedAt }, viewer) {
    const inside = controls(viewer, author);
    // Dice can be posted first and words added later. An empty post would hint at a note.
    if (!inside && (text + aside).trim() === "") return null;
    return {
      author,
      text,
      aside,
      editedAt,
      inCharacter: speaker !== null,
      speaker: speaker && seenActor(speaker, viewer),
      note: inside ? note : "",
      noteEditedAt: inside ? noteEditedAt : null,
    };
  },
  survivesUndo: true,
});
export type Posts = typeof posts;
