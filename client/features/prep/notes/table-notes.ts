import type { Standing } from "@/client/kit/slots/slots";
import { castOf } from "@/rules/core/characters/cast";
import type { CharacterView } from "@/rules/core/characters/character";
import { noteOn, subjectsOf } from "@/rules/core/notes/lookup";
import type { Encounters } from "@/rules/core/prep/encounters";
import type { View } from "@/rules/core/view";

/** The subjects of those that have some words. */
export function notesAbout(view: View, character: CharacterView): string[] {
  return subjectsOf(character).filter((subject) => noteOn(view, subject));
}

/** A fight or a chase runs while someone whom it brought is in it; an arrival, while they are here. */
export function runningNotes(view: View, { isFighting }: Standing): { id: string; name: string }[] {
  const running = castOf(view).flatMap(({ id, encounterId }) => {
    const encounter = view.find<Encounters>("encounter", encounterId ?? "");
    return encounter && (encounter.kind === "arrival" || isFighting?.(view, id)) ? encounter : [];
  });
  return [...new Set(running)].filter(({ id }) => noteOn(view, id) !== undefined);
}
