import type { Localized } from "../localized";
import type { Handouts } from "../prep/handouts";
import type { View } from "../view";
import type { Clues, ClueView } from "./clue";
import { sourceIds } from "./ids";
import type { Knowledges, KnowledgeView } from "./knowledge";

export function knownBy(
  view: View,
  characterId: string | null,
  thingId: string,
): KnowledgeView | undefined {
  return sourceIds(characterId, thingId).flatMap(
    (id) => view.find<Knowledges>("knowledge", id) ?? [],
  )[0];
}

/** False for hearsay that has a better source, or an earlier one. */
function stands(view: View, { id, characterId, thingId }: KnowledgeView): boolean {
  return knownBy(view, characterId, thingId)?.id === id;
}

/** Who knows a thing, as far as the viewer may tell. The first to learn it is first. */
export function knowersOf(view: View, thingId: string): KnowledgeView[] {
  return view
    .all<Knowledges>("knowledge")
    .filter((known) => known.thingId === thingId && stands(view, known))
    .sort((a, b) => a.seq - b.seq || (a.id < b.id ? -1 : 1));
}

/** A piece of knowledge, with the words of the thing that is known. */
export interface Known extends KnowledgeView {
  title: Localized | string;
  text: Localized | string;
}

/** Undefined if the thing is gone, or the viewer may not have it. */
export function withWords(view: View, known: KnowledgeView): Known | undefined {
  const { sort, thingId, about } = known;
  const paper = sort === "paper" ? view.find<Handouts>("handout", thingId) : undefined;
  const words =
    about ?? (paper ? { title: paper.title, text: "" } : view.find<Clues>("clue", thingId));
  return words && { ...known, title: words.title, text: words.text };
}

/** A character's case file, the latest first. It has what the whole table knows too. */
export function knownThings(view: View, characterId: string): Known[] {
  return view
    .all<Knowledges>("knowledge")
    .filter((known) =>
      known.characterId === null
        ? !knownBy(view, characterId, known.thingId)
        : known.characterId === characterId && stands(view, known),
    )
    .flatMap((known) => withWords(view, known) ?? [])
    .sort((a, b) => b.seq - a.seq || (a.id < b.id ? -1 : 1));
}

/** A GM's record of a clue that is written on a page, once it has been rolled for or given. */
export function clueOfPage(
  view: View,
  { pageId, key, title }: { pageId: string; key: string; title: string },
): ClueView | undefined {
  const ofPage = view.all<Clues>("clue").filter(({ prep }) => prep?.source?.pageId === pageId);
  return (
    ofPage.find(({ prep }) => prep?.source?.key === key) ??
    ofPage.find((clue) => clue.title === title)
  );
}
