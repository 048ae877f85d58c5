import { z } from "zod";
import { audienceFor } from "@/rules/core/characters/actor";
import { canSee, identityChanged, whereIs } from "@/rules/core/characters/character";
import { type Audience, defineEntry, GMS_ONLY } from "@/rules/core/entries/kind";
import { knowersChanged, knowledgeOf } from "@/rules/core/knowledge/knowledge";
import { both } from "@/rules/core/localized";
import { defineCollection } from "@/rules/core/records/kind";
import type { Reader } from "@/rules/core/records/reader";
import { refuse } from "@/rules/core/refusal";
import { inSceneShape } from "@/rules/core/scenes/scene";
import { idSchema, localizedSchema, whole } from "@/rules/core/schemas";
import { labelSchema } from "@/rules/core/things/item";
import { PARTY } from "@/rules/core/things/lookup";
import { NO_LABEL, unsecret } from "@/rules/core/things/pockets";
import { sceneOfStash, seesStash, stashes } from "@/rules/core/things/stash";
import type { Transaction } from "@/rules/core/transaction";
import { controls, NOBODY } from "@/rules/core/viewer";
import { MOST } from "../characters/bounds";
import { characters, type Figure } from "../characters/sheet";
import { intoKnowledge } from "./known";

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
  label: labelSchema.default(NO_LABEL),
  /** A character or a stash. */
  holderId: idSchema.nullable(),
  /** Who got it out of the others' sight. While they hold it, only those who know it see it. */
  pocketedBy: idSchema.optional(),
  /** The GM once hid it on the ground, so it is prep, wherever play has taken it. */
  planted: z.boolean().optional(),
  /** Where it lies, while nobody holds it. */
  ...inSceneShape,
  /** By character. A failed try stands until the GM allows another. */
  studies: z.record(z.string(), z.literal("failed")),
  added: z.number(),
});
export type Find = z.infer<typeof findSchema>;

export interface FindView extends Omit<
  Find,
  "nature" | "sceneId" | "studies" | "pocketedBy" | "planted"
> {
  nature: Find["nature"] | null;
  /** Of the viewer's own characters. */
  studies: Record<string, "failed" | "known">;
  /** The whole table has been told its nature. */
  shared: boolean;
}

export function isPlanted({ planted = false, hidden, holderId }: Find): boolean {
  return planted || (hidden && holderId === null);
}

function sceneOfFind({ holderId, sceneId }: Find, reader: Reader): string | null {
  if (holderId === PARTY) return null;
  const stash = reader.everywhere.find(stashes, holderId ?? "");
  if (stash) return sceneOfStash(stash, reader);
  return (holderId && whereIs(reader, holderId)) || sceneId;
}

/** An anomaly or an artefact that is in play. */
export const finds = defineCollection({
  kind: "find",
  schema: findSchema,
  upgrades: [intoKnowledge],
  sceneOf: sceneOfFind,
  view(find, { viewer, reader }): FindView | null {
    const { id, type, looks, grams, hidden, holderId, added } = find;
    const gm = viewer.role === "gm";
    const holder = reader.find(characters, holderId ?? "");
    if (!gm && (hidden || (holder && !canSee(viewer, holder)))) return null;
    const stash = reader.find(stashes, holderId ?? "");
    if (stash && !seesStash(reader, viewer, stash)) return null;
    const own = reader.everywhere.all(characters).filter((each) => controls(viewer, each));
    const studies = own.flatMap(({ id: characterId }) => {
      const study = knowledgeOf(reader, characterId, id) ? "known" : find.studies[characterId];
      return study ? [[characterId, study] as const] : [];
    });
    const shared = knowledgeOf(reader, null, id) !== undefined;
    const known = gm || shared || studies.some(([, study]) => study === "known");
    if (holder && holder.id === find.pocketedBy && !known && !controls(viewer, holder)) return null;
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
      label: gm ? find.label : { ...unsecret(find.label), price: known ? find.label.price : null },
      nature: known ? find.nature : null,
    };
  },
  watches: (change) =>
    change.kind === stashes.kind || identityChanged(change) || knowersChanged(change),
});
export type Finds = typeof finds;

const TAKEN_BACK = { name: both("…", "…"), properties: both("", "") };

/** A find's nature, for those who have just learnt it. */
export const discoveries = defineEntry({
  kind: "discovery",
  schema: z.object({ looks: localizedSchema, nature: natureSchema, toldBy: z.string().nullable() }),
  view: ({ looks, nature, toldBy }, viewer, struck) => ({
    looks,
    nature: struck && viewer.role !== "gm" ? TAKEN_BACK : nature,
    toldBy,
  }),
});
export type Discoveries = typeof discoveries;

/** One that the sender named. A hidden one is refused exactly as a missing one is. */
export function knownFind(tx: Transaction, findId: string): Find {
  if (!tx.seenBy(tx.sender).find<Finds>("find", findId)) refuse("no-such-find", {}, "missing");
  return tx.get(finds, findId);
}

/** Everyone, unless that would give away the find or a hidden character. */
export function audienceOf(tx: Transaction, find: Find, ...others: Figure[]): Audience {
  const stash = tx.find(stashes, find.holderId ?? "");
  if (find.hidden || (stash && !seesStash(tx, NOBODY, stash))) return GMS_ONLY;
  const holder = tx.find(characters, find.holderId ?? "");
  const involved = new Map([...others, ...(holder ? [holder] : [])].map((each) => [each.id, each]));
  return audienceFor(...involved.values());
}
