import type { Characters } from "@/rules/core/characters/character";
import type { View } from "@/rules/core/view";
import { fighterIn } from "../fight/lookup";
import type { Finds, FindView } from "./find";

/** Oldest first. */
export function findsIn(view: View): FindView[] {
  return view.all<Finds>("find").toSorted((a, b) => a.added - b.added || (a.id < b.id ? -1 : 1));
}

export function carriedBy(view: View, characterId: string): FindView[] {
  return findsIn(view).filter(({ holderId }) => holderId === characterId);
}

/** Those that still ask something of this character. The rest are in the scene, on a sheet or in a stash. */
export function findsAtHand(view: View, { id, npc }: { id: string; npc: boolean }): FindView[] {
  const fighter = fighterIn(view, id);
  return findsIn(view).filter((find) => {
    const { type, holderId, shared, hidden, studies } = find;
    if (hidden || (holderId && !view.find<Characters>("character", holderId))) return false;
    if (!shared && studies[id] === "known") return true;
    if (fighter && !fighter.acting) return false;
    if (!holderId) return !shared || type === "artefact";
    return mayIdentify(find, id) && (holderId === id || (!fighter && !npc));
  });
}

export function mayIdentify(
  { shared, studies }: Pick<FindView, "shared" | "studies">,
  characterId: string,
): boolean {
  return !shared && studies[characterId] === undefined;
}
