import { z } from "zod";
import { targetCharacter } from "../characters/access";
import { canSee, characters, identityChanged } from "../characters/character";
import { defineCommand } from "../command";
import { LIMITS } from "../limits";
import { defineCollection } from "../records/kind";
import { idSchema } from "../schemas";
import type { Transaction } from "../transaction";

const GM = "gm";

/** A post that the table waits for: a character's, under its id, or else the GM's. */
export const awaitedPosts = defineCollection({
  kind: "awaited-post",
  schema: z.object({ id: idSchema, characterId: idSchema.nullable(), since: z.number() }),
  view({ id, characterId, since }, { viewer, reader }) {
    if (characterId === null) return { id, characterId, seatId: null, since };
    const character = reader.find(characters, characterId);
    if (!character || !canSee(viewer, character)) return null;
    return { id, characterId, seatId: character.seatId, since };
  },
  watches: identityChanged,
});
export type AwaitedPosts = typeof awaitedPosts;

export const awaitedInput = z.array(idSchema).max(LIMITS.seats);

/** These and no others. Someone already awaited has been so since the first time. */
export function awaitPosts(tx: Transaction, characterIds: readonly string[]): void {
  for (const { id } of tx.all(awaitedPosts)) {
    if (!characterIds.includes(id)) tx.remove(awaitedPosts, id);
  }
  for (const id of characterIds) {
    targetCharacter(tx, characters, id);
    if (tx.find(awaitedPosts, id)) continue;
    tx.put(awaitedPosts, { id, characterId: id, since: tx.now });
  }
}

/** Null is the GM. Once the last awaited character has posted, the GM is awaited. */
export function posted(tx: Transaction, characterId: string | null): void {
  if (!tx.find(awaitedPosts, characterId ?? GM)) return;
  tx.remove(awaitedPosts, characterId ?? GM);
  if (characterId !== null && !tx.byGm && tx.all(awaitedPosts).length === 0) {
    tx.put(awaitedPosts, { id: GM, characterId: null, since: tx.now });
  }
}

export const awaitPost = defineCommand({
  type: "post.await",
  who: "gm",
  input: { characterIds: awaitedInput },
  run: (tx, { characterIds }) => awaitPosts(tx, characterIds),
});

export const skipPost = defineCommand({
  type: "post.skip",
  who: "gm",
  input: { characterId: idSchema.nullable() },
  run: (tx, { characterId }) => posted(tx, characterId),
});
