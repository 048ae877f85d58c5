import { z } from "zod";
import { type Actor, actorOf, actorSchema, privateTo, seenActor } from "../characters/actor";
import { defineEntry } from "../entries/kind";
import { scenes } from "../scenes/scene";
import { idSchema } from "../schemas";
import type { Transaction } from "../transaction";
import { controls } from "../viewer";
import { confirmedId, knowledgeId, retoldIds } from "./ids";
import {
  type Knowledge,
  knowledge,
  knowledgeOf,
  sortSchema,
  type Thing,
  wordsSchema,
} from "./knowledge";

const learntSchema = z.object({
  sort: sortSchema,
  thingId: idSchema,
  title: wordsSchema,
  text: wordsSchema,
});
export type Learnt = z.infer<typeof learntSchema>;

/** A thing found out or told. Those who find it out are not told who else did. */
export const learnings = defineEntry({
  kind: "learning",
  schema: z.object({
    thing: learntSchema,
    teller: actorSchema.nullable(),
    learners: z.array(actorSchema),
  }),
  view: ({ thing, teller, learners }, viewer, struck) => ({
    /** Null once it is taken back. */
    thing: struck && viewer.role !== "gm" ? null : thing,
    told: teller !== null,
    teller: teller && seenActor(teller, viewer),
    learners: learners.flatMap((learner) =>
      teller || controls(viewer, learner) ? (seenActor(learner, viewer) ?? []) : [],
    ),
  }),
});
export type Learnings = typeof learnings;

export function logLearning(
  tx: Transaction,
  thing: Learnt,
  learners: Actor[],
  teller?: Actor,
): void {
  const data = { thing, learners: learners.map(actorOf), teller: teller ? actorOf(teller) : null };
  tx.log(learnings, data, privateTo(...learners, ...(teller ? [teller] : [])));
}

/**
 * Records that a character knows a thing, here and now, and says whether that is news. Finding out
 * what one was only told is news too, and does not fall with the teller's roll. Being told what one
 * knew is no news, but is kept, in case the first source falls.
 */
export function learn(
  tx: Transaction,
  characterId: string | null,
  { sort, thingId, about }: Thing,
  { heard = null, withheld = false }: Partial<Pick<Knowledge, "heard" | "withheld">> = {},
): boolean {
  const before = knowledgeOf(tx, characterId, thingId);
  if (before && !before.heard && !heard) return false;
  const retold = before !== undefined && heard !== null;
  const id = retold
    ? retoldIds(characterId, thingId).find((each) => !tx.find(knowledge, each))
    : (before ? confirmedId : knowledgeId)(characterId, thingId);
  if (id === undefined) return false;
  tx.put(knowledge, {
    id,
    characterId,
    sort,
    thingId,
    about,
    heard,
    at: tx.now,
    seq: tx.seq,
    where: tx.find(scenes, tx.sceneId)?.name ?? "",
    told: before && !retold ? before.told : {},
    withheld: withheld && (before?.withheld ?? true),
  });
  return !retold;
}
