import type { Audience } from "@/rules/core/entries/kind";
import type { Phrase } from "@/rules/core/phrase";
import type { Viewer } from "@/rules/core/viewer";

/** Keeps a card's distances from those whom they would tell where someone hides. */
export interface Veil {
  /** The seats that read them, besides the GMs. */
  knownTo: string[];
  /** The roll is against the distance, so it is kept from the rest too. */
  roll: boolean;
}

export function veilOf(knownTo: Audience, roll = false): Veil | undefined {
  return Array.isArray(knownTo) ? { knownTo, roll } : undefined;
}

export function seesThrough({ role, seatId }: Viewer, { knownTo }: Pick<Veil, "knownTo">): boolean {
  return role === "gm" || (seatId !== null && knownTo.includes(seatId));
}

export function tellsMetres({ params }: Phrase): boolean {
  return "metres" in params;
}

/** The messages of attacks leave the distance out when it is "hidden". */
export function withoutMetres(title: Phrase): Phrase {
  return tellsMetres(title) ? { ...title, params: { ...title.params, metres: "hidden" } } : title;
}
