import { z } from "zod";
import { audienceFor } from "@/rules/core/characters/actor";
import { canSee, identityChanged, whereIs } from "@/rules/core/characters/character";
import { type Audience, defineEntry, GMS_ONLY } from "@/rules/core/entries/kind";
import { defineCollection } from "@/rules/core/records/kind";
import { refuse } from "@/rules/core/refusal";
import { inSceneShape } from "@/rules/core/scenes/scene";
import { idSchema, localizedSchema, whole } from "@/rules/core/schemas";
import type { Transaction } from "@/rules/core/transaction";
import { controls } from "@/rules/core/viewer";
import { MOST } from "../characters/bounds";
import { characters, type Figure } from "../characters/sheet";

export const findTypeSchema = z.enum(["anomaly", "artefact"]);
const natureSchema = z.object({ name: localizedSchema, properties: localizedSchema });

const findSchema = z.object({
  id: idSchema,
  type: findTypeSchema,
  looks: localizedSchema,
  /** What identifying it tells. */
  nature: natureSchema,
  grams: whole(0, MOST.grams),
  hidden: z.boolean(),
  holderId: idSchema.nullable(),
  /** Where it lies, while nobody holds it. */
  ...inSceneShape,
  /** By character. A failed try stands until the GM allows another. */
  studies: z.record(z.string(), z.enum(["failed", "known"])),
  /** Everyone has been told its nature. */
  shared: z.boolean(),
  added: z.number(),
});
export type Find = z.infer<typeof findSchema>;

export interface FindView extends Omit<Find, "nature" | "sceneId"> {
  nature: Find["nature"] | null;
}

/** An anomaly or an artefact that is in play. */
export const finds = defineCollection({
  kind: "find",
  schema: findSchema,
  sceneOf: ({ holderId, sceneId }, reader) => (holderId && whereIs(reader, holderId)) || sceneId,
  view(find, { viewer, reader }): FindView | null {
    const { id, type, looks, grams, hidden, holderId, shared, added } = find;
    const gm = viewer.role === "gm";
    const holder = reader.find(characters, holderId ?? "");
    if (!gm && (hidden || (holder && !canSee(viewer, holder)))) return null;
    const studies = Object.entries(find.studies).filter(([characterId]) => {
      const character = reader.find(characters, characterId);
      return character && controls(viewer, character);
    });
    const known = gm || shared || studies.some(([, study]) => study === "known");
    return {
      id,
      type,
      looks,
      grams,
      hidden,
      holderId,
      shared,
      added,
      studies: Object.fromEntries(studies),
      nature: known ? find.nature : null,
    };
  },
  watches: identityChanged,
});
export type Finds = typeof finds;

/** A find's nature, for those who have just learnt it. */
export const discoveries = defineEntry({
  kind: "discovery",
  schema: z.object({ looks: localizedSchema, nature: natureSchema, toldBy: z.string().nullable() }),
  view: ({ looks, nature, toldBy }) => ({ looks, nature, toldBy }),
});
export type Discoveries = typeof discoveries;

/** One that the sender named. A hidden one is refused exactly as a missing one is. */
export function knownFind(tx: Transaction, findId: string): Find {
  if (!tx.seenBy(tx.sender).find<Finds>("find", findId)) refuse("no-such-find", {}, "missing");
  return tx.get(finds, findId);
}

/** Everyone, unless that would give away the find or a hidden character. */
export function audienceOf(tx: Transaction, find: Find, ...others: Figure[]): Audience {
  if (find.hidden) return GMS_ONLY;
  const holder = tx.find(characters, find.holderId ?? "");
  const involved = new Map([...others, ...(holder ? [holder] : [])].map((each) => [each.id, each]));
  return audienceFor(...involved.values());
}
