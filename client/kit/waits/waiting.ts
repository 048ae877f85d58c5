import type { Characters, CharacterView } from "@/rules/core/characters/character";
import { openPrompts } from "@/rules/core/prompts/waiting";
import type { Seats } from "@/rules/core/seats/seat";
import type { View } from "@/rules/core/view";
import type { Viewer } from "@/rules/core/viewer";
import type { MergedSlots } from "../slots/merge-slots";
import type { Wait } from "../slots/slots";

export function waitsOf(slots: MergedSlots, view: View): Wait[] {
  return slots.waits.flatMap((waits) => waits(view));
}

export function isFor({ role, seatId }: Viewer, awaited: Pick<Wait, "seatId">): boolean {
  return awaited.seatId === null ? role === "gm" : awaited.seatId === seatId;
}

/** False where the GM is asked about a player's character. */
export function isOwnCall(awaited: Pick<Wait, "seatId">, character: CharacterView): boolean {
  return awaited.seatId === character.seatId;
}

export function isAwaited(slots: MergedSlots, view: View, characterId: string): boolean {
  const character = view.find<Characters>("character", characterId);
  return [...openPrompts(view), ...waitsOf(slots, view)].some(
    (each) => each.characterId === character?.id && isOwnCall(each, character),
  );
}

/** An id for each thing that waits on this viewer. */
export function ownMoves(slots: MergedSlots, view: View): string[] {
  const { viewer } = view;
  const wanted = viewer.role === "gm" ? "submitted" : "returned";
  return [
    ...[...openPrompts(view), ...waitsOf(slots, view)].filter((each) => isFor(viewer, each)),
    ...view.all<Characters>("character").filter(({ status }) => status === wanted),
    ...view.all<Seats>("seat").filter(({ status }) => status === "pending"),
  ].map(({ id }) => id);
}
