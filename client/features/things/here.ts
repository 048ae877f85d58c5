import type { Standing } from "@/client/kit/slots/slots";
import type { CharacterView } from "@/rules/core/characters/character";
import { isObject } from "@/rules/core/json";
import { openPrompts } from "@/rules/core/prompts/waiting";
import { holdsRelic } from "@/rules/core/things/relics";
import type { Stash, Stashes } from "@/rules/core/things/stash";
import type { View } from "@/rules/core/view";

export function openHere(view: View): Stash[] {
  return view.all<Stashes>("stash").filter(({ open, sceneId }) => open && sceneId === view.sceneId);
}

export function holdsAnything(view: View, { id, items, money }: Stash): boolean {
  return items.length + money > 0 || holdsRelic(view, id);
}

/** Loot is the whole screen only for someone who is free to go through it. */
export function isLooting(view: View, character: CharacterView, standing: Standing): boolean {
  const { id } = character;
  if (standing.isDown?.(character) || standing.isFighting?.(view, id)) return false;
  return openHere(view).some(
    (stash) => stash.sort === "loot" && !stash.passed.includes(id) && holdsAnything(view, stash),
  );
}

export function isHaggling(view: View, characterId: string): boolean {
  return openPrompts(view).some(
    (each) => each.kind === "trade" && each.characterId === characterId,
  );
}

export function hasMoney({ sheet }: CharacterView): boolean {
  return isObject(sheet) && Boolean(sheet.money);
}
