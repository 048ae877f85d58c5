import type { Collection } from "../records/kind";
import type { View } from "../view";

/** A game that has artefacts keeps them as records of this kind. */
type Relics = Collection<"find", { id: string }, { holderId: string | null }>;

/** For screens that must know before they load the game's outfit. */
export function holdsRelic(view: View, holderId: string): boolean {
  return view.all<Relics>("find").some((relic) => relic.holderId === holderId);
}
