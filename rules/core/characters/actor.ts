import { z } from "zod";
import { type Audience, GMS_ONLY } from "../entries/kind";
import { controls, type Viewer } from "../viewer";
import type { Character, Identity } from "./character";

/** A character as an entry remembers them: who they were at the time. */
export const actorSchema = z.object({
  id: z.string(),
  name: z.string(),
  colour: z.number(),
  seatId: z.string().nullable(),
  npc: z.boolean(),
  hidden: z.boolean(),
});
export type Actor = z.infer<typeof actorSchema>;

export function actorOf({ id, name, colour, seatId, npc, hidden }: Actor): Actor {
  return { id, name, colour, seatId, npc, hidden };
}

/** Null, shown as "someone", if they were hidden from this viewer. */
export function seenActor(actor: Actor, viewer: Viewer): Actor | null {
  return actor.hidden && !controls(viewer, actor) ? null : actorOf(actor);
}

/** The GMs and these characters' players. */
export function privateTo(...owners: Pick<Identity, "seatId">[]): Audience {
  return [...new Set(owners.flatMap(({ seatId }) => seatId ?? []))];
}

type Watched = Pick<Character, "hidden" | "lastSeen">;

/** The party does not see what befalls them: they are hidden, or known but in the fog. */
export function isUnwatched({ hidden, lastSeen }: Watched): boolean {
  return hidden || lastSeen !== undefined;
}

/** Everyone, unless that would give a hidden character away, or it all happens in the fog. */
export function audienceFor(...involved: (Pick<Identity, "seatId"> & Watched)[]): Audience {
  const hidden = involved.filter((character) => character.hidden);
  if (hidden.length === 0)
    return involved.length > 0 && involved.every(isUnwatched) ? GMS_ONLY : "all";
  return hidden.length === 1 ? privateTo(...hidden) : GMS_ONLY;
}

/** Of an NPC's or a hidden character's roll, other players get only the total. */
export function showsDice(actor: Actor | null, viewer: Viewer): boolean {
  return actor === null || controls(viewer, actor) || (!actor.npc && !actor.hidden);
}
