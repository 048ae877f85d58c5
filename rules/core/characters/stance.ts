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

export function onOneSide(a: Allegiance, b: Allegiance): boolean {
  return isFoe(a) === isFoe(b);
}

/** The neutral are opposed to nobody. */
export function areOpposed(a: Allegiance, b: Allegiance): boolean {
  return !onOneSide(a, b) && stanceOf(a) !== "neutral" && stanceOf(b) !== "neutral";
}

/** Who takes the party's side unasked. A hidden friend waits for the GM's cue. */
export function isWithParty(character: Allegiance & { hidden: boolean }): boolean {
  return !character.npc || (character.stance === "friendly" && !character.hidden);
}

/** The player characters, then the friendly, the neutral and the hostile. */
export function byStance(a: Allegiance, b: Allegiance): number {
  const rank = ({ npc, stance }: Allegiance): number => (npc ? STANCES.indexOf(stance) : -1);
  return rank(a) - rank(b);
}
