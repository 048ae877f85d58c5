import { z } from "zod";
import { type Actor, actorSchema, seenActor } from "@/rules/core/characters/actor";
import { defineEntry } from "@/rules/core/entries/kind";
import { controls } from "@/rules/core/viewer";
import { sum } from "@/rules/dice/dice";

export interface InitiativeView {
  actor: Actor;
  driver: boolean;
  total: number;
  /** Null for an NPC's roll, of which players get only the total. */
  faces: number[] | null;
}

/** The start of a chase in the log, with everyone's initiative roll. */
export const lineUps = defineEntry({
  kind: "chase-start",
  schema: z.object({
    title: z.string(),
    rolls: z.array(
      z.object({ actor: actorSchema, driver: z.boolean(), faces: z.array(z.number()) }),
    ),
  }),
  view: ({ title, rolls }, viewer) => ({
    title,
    rolls: rolls.flatMap(({ driver, faces, ...roll }): InitiativeView[] => {
      const actor = seenActor(roll.actor, viewer);
      if (!actor) return [];
      const open = !actor.npc || controls(viewer, actor);
      return [{ actor, driver, total: sum(faces), faces: open ? faces : null }];
    }),
  }),
  thrown: ({ rolls }) =>
    rolls.flatMap(({ actor, faces }) => (faces ? { seatId: actor.seatId, sides: 6, faces } : [])),
});
export type LineUps = typeof lineUps;
