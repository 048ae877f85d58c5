import { castOf } from "@/rules/core/characters/cast";
import type { CharacterView } from "@/rules/core/characters/character";
import { noteOn, subjectsOf } from "@/rules/core/notes/lookup";
import type { Encounters } from "@/rules/core/prep/encounters";
import type { View } from "@/rules/core/view";

export function notesAbout(view: View, character: CharacterView): string[] {
  return subjectsOf(character).flatMap((subject) => noteOn(view, subject) ?? []);
}

/** An encounter runs while someone whom it brought in is at the table. */
export function runningNotes(view: View): { id: string; name: string; text: string }[] {
  const ids = new Set(castOf(view).flatMap(({ encounterId }) => encounterId ?? []));
  return [...ids].flatMap((id) => {
    const [encounter, text] = [view.find<Encounters>("encounter", id), noteOn(view, id)];
    return encounter && text ? { id, name: encounter.name, text } : [];
  });
}
