import { z } from "zod";
import { canSee, identityChanged, whereIs } from "@/rules/core/characters/character";
import { defineCollection } from "@/rules/core/records/kind";
import { idSchema } from "@/rules/core/schemas";
import { characters } from "../characters/sheet";

/** A patient in a doctor's care, under the patient's id. */
export const cares = defineCollection({
  kind: "care",
  schema: z.object({ id: idSchema, doctorId: idSchema, rollAt: z.number().int() }),
  sceneOf: ({ id }, reader) => whereIs(reader, id),
  view({ id, doctorId, rollAt }, { viewer, reader }) {
    const known = (characterId: string): boolean => {
      const character = reader.find(characters, characterId);
      return character !== undefined && canSee(viewer, character);
    };
    return known(id) ? { id, rollAt, doctorId: known(doctorId) ? doctorId : null } : null;
  },
  watches: identityChanged,
});
export type Cares = typeof cares;
