import type { Identity } from "./character";

/** One whose story it is: a player's character, claimed or not, or an NPC whom a player runs. */
export function isOfParty({ npc, seatId, status }: Identity): boolean {
  return status === "active" && (!npc || seatId !== null);
}
