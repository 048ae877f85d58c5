import { byArrival } from "../characters/cast";
import type { Characters, CharacterView } from "../characters/character";
import type { View } from "../view";
import type { Viewer } from "../viewer";
import type { Wait, Waits } from "./wait";

/** What the table waits for, as far as this viewer knows: oldest first, then as the cast stands. */
export function waitsIn(view: View): Wait[] {
  const subject = ({ characterId }: Wait): CharacterView | undefined =>
    view.find<Characters>("character", characterId ?? "");
  const byCast = (a?: CharacterView, b?: CharacterView): number =>
    a && b && a.id !== b.id ? byArrival(a, b) : Number(!a) - Number(!b);
  return view
    .all<Waits>("wait")
    .toSorted(
      (a, b) => a.since - b.since || byCast(subject(a), subject(b)) || (a.id < b.id ? -1 : 1),
    );
}

export function isFor({ role, seatId }: Viewer, wait: Pick<Wait, "seatId">): boolean {
  return wait.seatId === null ? role === "gm" : wait.seatId === seatId;
}

/** Those that wait for this viewer: the "your move" mark. */
export function ownWaits(view: View): Wait[] {
  return waitsIn(view).filter((wait) => isFor(view.viewer, wait));
}

/** False where the GM is awaited about a player's character. */
export function isOwnCall(wait: Pick<Wait, "seatId">, character: CharacterView): boolean {
  return wait.seatId === character.seatId;
}

export function isAwaited(view: View, characterId: string): boolean {
  const character = view.find<Characters>("character", characterId);
  return view
    .all<Waits>("wait")
    .some(
      (wait) =>
        wait.characterId === character?.id && wait.kind !== "sheet" && isOwnCall(wait, character),
    );
}
