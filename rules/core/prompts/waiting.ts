import { byArrival } from "../characters/cast";
import type { Characters, CharacterView } from "../characters/character";
import type { View } from "../view";
import type { Prompts, PromptView } from "./prompt";

/** Oldest first; those asked at once, in the order of the cast. */
export function openPrompts(view: View): PromptView[] {
  const subject = ({ characterId }: PromptView): CharacterView | undefined =>
    view.find<Characters>("character", characterId ?? "");
  const byCast = (a?: CharacterView, b?: CharacterView): number =>
    a && b && a.id !== b.id ? byArrival(a, b) : Number(!a) - Number(!b);
  return view
    .all<Prompts>("prompt")
    .toSorted((a, b) => a.at - b.at || byCast(subject(a), subject(b)) || (a.id < b.id ? -1 : 1));
}

/** Those that wait for this viewer. A GM can answer any, but is awaited only for their own. */
export function ownPrompts(view: View): PromptView[] {
  const { role, seatId } = view.viewer;
  return openPrompts(view).filter(
    (prompt) =>
      prompt.view !== null && (prompt.seatId === seatId || (role === "gm" && !prompt.seatId)),
  );
}

export function isBlocked(view: View, characterId: string): boolean {
  return view.all<Prompts>("prompt").some(({ blocks }) => blocks.includes(characterId));
}

/** Blocked by a question about someone else, so that nothing on their own screen says why. */
export function isHeldUp(view: View, characterId: string): boolean {
  return view
    .all<Prompts>("prompt")
    .some((prompt) => prompt.characterId !== characterId && prompt.blocks.includes(characterId));
}
