import type { Identity } from "../characters/character";
import type { View } from "../view";
import { noteId } from "./note-id";
import type { Notes } from "./topic";

export function noteOn(view: View, subject: string): string | undefined {
  return view.find<Notes>("note", noteId(view.viewer, subject))?.text;
}

/** What the notes that go with a character are about: itself, then whatever it was made from. */
export function subjectsOf({ id, libraryId, template }: Identity): string[] {
  return [id, libraryId, template && templateSubject(template)].flatMap((subject) => subject ?? []);
}

export function templateSubject(templateId: string): string {
  return `template:${templateId}`;
}
