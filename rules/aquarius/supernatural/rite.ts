import { z } from "zod";
import { canSee, identityChanged, whereIs } from "@/rules/core/characters/character";
import { defineCollection } from "@/rules/core/records/kind";
import { idSchema } from "@/rules/core/schemas";
import { controls } from "@/rules/core/viewer";
import { characters } from "../characters/sheet";
import { type Ritual, ritualSchema } from "./ritual";

const riteSchema = z.object({
  id: idSchema,
  leaderId: idSchema,
  /** A copy, so that the GM's edits do not shift the ground under a rite. */
  ritual: ritualSchema,
  /** How each element has gone so far, in order. */
  steps: z.array(z.enum(["done", "failed", "skipped"])),
  /** What the next element waits for. */
  waiting: z.enum(["helper", "roll"]).nullable(),
  /** Put aside, to be finished later. */
  kept: z.boolean(),
});
export type Rite = z.infer<typeof riteSchema>;

/** Whether the whole table may follow it. */
export function isOpen(ritual: Ritual, leader: { npc: boolean }): boolean {
  return !ritual.secret && !leader.npc;
}

/** One performance of a ritual, from its first element to the Magic roll. */
export const rites = defineCollection({
  kind: "rite",
  schema: riteSchema,
  sceneOf: ({ leaderId }, reader) => whereIs(reader, leaderId),
  view({ id, leaderId, ritual, steps, waiting, kept }, { viewer, reader }): Rite | null {
    const leader = reader.find(characters, leaderId);
    if (!leader) return null;
    const shown = controls(viewer, leader) || (canSee(viewer, leader) && isOpen(ritual, leader));
    return shown ? { id, leaderId, ritual, steps, waiting, kept } : null;
  },
  watches: identityChanged,
});
export type Rites = typeof rites;
