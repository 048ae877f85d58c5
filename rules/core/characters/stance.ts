export const STANCES = ["friendly", "neutral", "hostile"] as const;
export type Stance = (typeof STANCES)[number];

/** What it takes to tell whose side someone is on. */
export interface Allegiance {
  npc: boolean;
  stance: Stance;
}

/** A player's character is with the party, whatever is stored. */
export function stanceOf({ npc, stance }: Allegiance): Stance {
  return npc ? stance : "friendly";
}

export function isFoe(character: Allegiance): boolean {
  return stanceOf(character) === "hostile";
}

/** When sides are stood apart, only friends stand with the party. */
export function facesParty(character: Allegiance | undefined): boolean {
  return character !== undefined && stanceOf(character) !== "friendly";
}
