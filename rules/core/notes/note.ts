import { z } from "zod";
import { isObject } from "../json";
import { digestOf } from "../pages/digest";
import { INTO_PAGES, openingOf, shelvePage } from "../pages/first-pages";
import { pages } from "../pages/page";
import { ownersOf } from "../pages/watching";
import { defineCollection } from "../records/kind";
import { idSchema, textSchema } from "../schemas";
import type { Move, Peek } from "../versions";
import { ANY_GM, controls } from "../viewer";
import { noteId } from "./note-id";
import { excerptOf } from "../pages/excerpt";

/** A GM's note on anything but an entry of the log is prep, and its text is a page. */
export function isPrep(note: { seatId: string | null; subject: string }): boolean {
  return note.seatId === null && !note.subject.startsWith("entry:");
}

/** What to call the page of a note: its subject's name, else its first words. */
export function nameOfNote(subject: string, text: string, peek: Peek): string {
  const names = ["character", "encounter", "map", "handout"].map((kind) => {
    const data = peek(kind, subject);
    return isObject(data) ? (data.name ?? data.title) : undefined;
  });
  return names.find((name) => typeof name === "string") ?? openingOf(text);
}

const firstSchema = z.object({
  id: z.string(),
  subject: idSchema,
  seatId: idSchema.nullable(),
  text: textSchema,
});

export interface NoteView extends z.infer<typeof firstSchema> {
  pageId?: string;
}

const prepBecomesPages: Move = {
  into: INTO_PAGES,
  run(older, _, into, peek) {
    const { data: note } = firstSchema.safeParse(older);
    if (!note || !isPrep(note)) return older;
    const { subject, text } = note;
    const id = `note-${digestOf(subject)}`;
    const name = nameOfNote(subject, text, peek);
    shelvePage(into, { id, name, text, subject, handoutId: null });
    return { ...note, text: "", pageId: id };
  },
};

/** Private text on anything with an id. The GMs share theirs; a player's are also the GMs' to see. */
export const notes = defineCollection({
  kind: "note",
  schema: firstSchema.extend({ pageId: idSchema.optional() }),
  upgrades: [prepBecomesPages],
  view({ id, subject, seatId, text, pageId }, { viewer, reader }): NoteView | null {
    if (!controls(viewer, { seatId })) return null;
    const page = pageId === undefined ? undefined : reader.find(pages, pageId);
    return { id, subject, seatId, text: page?.text ?? text, ...(page && { pageId: page.id }) };
  },
  lean(view) {
    if (view.pageId === undefined) return view;
    return { ...view, text: view.subject.startsWith("page:") ? "" : excerptOf(view.text) };
  },
  watches: (change) => ownersOf(change, "subject").map((subject) => noteId(ANY_GM, subject)),
});
