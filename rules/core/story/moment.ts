import { z } from "zod";
import { characters } from "../characters/character";
import { isOfParty } from "../characters/party";
import type { Phrase } from "../phrase";
import { defineCollection } from "../records/kind";
import { scenes } from "../scenes/scene";
import { idSchema, phraseSchema } from "../schemas";
import type { Transaction } from "../transaction";

/** The oldest go first. A recap is written long before its evening's do. */
const MOST_KEPT = 1_000;

const fateSchema = z.object({
  characterId: idSchema,
  state: z.enum(["well", "dying", "dead"]),
});
export type Fate = z.infer<typeof fateSchema>;

const momentSchema = z.object({
  id: idSchema,
  at: z.number(),
  seq: z.number(),
  /** The name that the scene had. */
  where: z.string(),
  what: phraseSchema,
  /** Of two that befell one character, a story tells the later. */
  fate: fateSchema.nullable(),
  /** The party's characters who saw it. */
  witnessIds: z.array(idSchema),
});
export type Moment = z.infer<typeof momentSchema>;

/** A turn of the story that no knowledge records. It leaves the server only as a told story. */
export const moments = defineCollection({ kind: "moment", schema: momentSchema, view: () => null });

/** `what` must give away nothing that anyone in the scene may not see. */
export function remember(
  tx: Transaction,
  what: Phrase,
  { fate = null, witnessIds }: Partial<Pick<Moment, "fate" | "witnessIds">> = {},
): void {
  const here = witnessIds ?? tx.all(characters).flatMap((each) => (isOfParty(each) ? each.id : []));
  if (here.length === 0) return;
  const where = tx.find(scenes, tx.sceneId)?.name ?? "";
  const all = tx.all(moments);
  if (all.length >= MOST_KEPT) tx.remove(moments, all.reduce((a, b) => (b.seq < a.seq ? b : a)).id);
  tx.put(moments, { id: tx.newId(), at: tx.now, seq: tx.seq, where, what, fate, witnessIds: here });
}
