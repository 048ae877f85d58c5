import type { Characters } from "../characters/character";
import type { View } from "../view";
import type { Pockets } from "./item";
import type { Outfit, Thing } from "./outfit";
import { hasPockets, labelKey } from "./pockets";
import type { Stash, Stashes } from "./stash";

export const PARTY = "party";
/** In a command, the ground of the scene that it acts in. */
export const GROUND = "ground";
/** Stands for the money among things. */
export const MONEY = "money";

export function newStash(id: string, sort: Stash["sort"], more: Partial<Stash> = {}): Stash {
  const empty = { items: [], money: 0, taken: [], passed: [], terms: null, added: 0 };
  return { id, sort, name: "", sceneId: null, ownerId: null, open: true, ...empty, ...more };
}

/** The party's stash and the ground are always there, though stored only once they are used. */
export function stashIn(view: View, id: string): Stash | undefined {
  const { sceneId } = view;
  const groundId = `${GROUND}-${sceneId}`;
  const stored = view.find<Stashes>("stash", id === GROUND ? groundId : id);
  if (stored) return stored;
  if (id === PARTY) return newStash(id, "party");
  return id === GROUND || id === groundId ? newStash(groundId, "ground", { sceneId }) : undefined;
}

/** Oldest first. */
export function stashesIn(view: View, ...sorts: Stash["sort"][]): Stash[] {
  return view
    .all<Stashes>("stash")
    .filter(({ sort }) => sorts.includes(sort))
    .sort((a, b) => a.added - b.added || a.name.localeCompare(b.name, "en", { numeric: true }));
}

export function stockOf(view: View, traderId: string): Stash | undefined {
  return stashesIn(view, "stock").find(({ ownerId }) => ownerId === traderId);
}

export function pocketsOf(view: View, characterId: string): Pockets | undefined {
  const sheet = view.find<Characters>("character", characterId)?.sheet;
  return hasPockets(sheet) ? sheet : undefined;
}

export function moneyOf(view: View, holderId: string): number {
  return (pocketsOf(view, holderId) ?? stashIn(view, holderId))?.money ?? 0;
}

/** All that a character or a stash holds, as far as the viewer may know. */
export function thingsOf(view: View, outfit: Outfit, holderId: string): Thing[] {
  const relics = (id: string | null): Thing[] => outfit.relics?.(view, id) ?? [];
  const pockets = pocketsOf(view, holderId);
  if (pockets) {
    const worn = outfit
      .worn(view, holderId)
      .map((item): Thing => ({ ...item, ...pockets.labels[labelKey(item)], worn: true }));
    return [...worn, ...pockets.items, ...relics(holderId)];
  }
  const stash = stashIn(view, holderId);
  return stash ? [...stash.items, ...relics(stash.sort === "ground" ? null : stash.id)] : [];
}
