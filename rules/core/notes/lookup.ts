import type { Identity } from "../characters/character";
import type { View } from "../view";
import { noteId } from "./note-id";
import type { Notes } from "./topic";

/** In a lean view, only the opening words of a GM's. */
export function noteOn(view: View, subject: string): string | undefined {
  return view.find<Notes>("note", noteId(view.viewer, subject))?.text;
}

/** The id of the page that is the GMs' note on something. */
export function notePage(view: View, subject: string): string | undefined {
  return view.find<Notes>("note", noteId(view.viewer, subject))?.pageId;
}

/** What the notes that go with a character are about: itself, then whatever it was made from. */
export function subjectsOf({ id, libraryId, template }: Identity): string[] {
  return [id, libraryId, template && templateSubject(template)].flatMap((subject) => subject ?? []);
}

export function templateSubject(templateId: string): string {
  return `template:${templateId}`;
}
