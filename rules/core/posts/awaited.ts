import { z } from "zod";
import { targetCharacter } from "../characters/access";
import { canSee, characters, whereIs } from "../characters/character";
import { playerOf } from "../characters/player";
import { defineCommand } from "../command";
import { LIMITS } from "../limits";
import { FIRST_SCENE } from "../protocol";
import { defineCollection } from "../records/kind";
import type { Reader } from "../records/reader";
import { inSceneShape } from "../scenes/scene";
import { idSchema } from "../schemas";
import { seats } from "../seats/seat";
import type { Transaction } from "../transaction";

export function gmsPost(sceneId: string): string {
  return sceneId === FIRST_SCENE ? "gm" : `gm-${sceneId}`;
}

function isDead(reader: Reader, characterId: string | null): boolean {
  return characterId !== null && reader.ruleset.isDead?.(reader, characterId) === true;
}

/** A post that the table waits for: a character's, under its id, or else the GM's. */
export const awaitedPosts = defineCollection({
  kind: "awaited-post",
  schema: z.object({
    id: idSchema,
    characterId: idSchema.nullable(),
    since: z.number(),
    ...inSceneShape,
  }),
  sceneOf: ({ characterId, sceneId }, reader) =>
    (characterId && whereIs(reader, characterId)) || sceneId,
  view({ id, characterId, since }, { viewer, reader }) {
    if (characterId === null) return { id, characterId, seatId: null, since };
    const character = reader.find(characters, characterId);
    if (!character || !canSee(viewer, character) || isDead(reader, characterId)) return null;
    return { id, characterId, seatId: playerOf(reader, characterId), since };
  },
  watches: ({ kind, id }) => kind === seats.kind || (kind === characters.kind && [id]),
});
export type AwaitedPosts = typeof awaitedPosts;

/** A dead character's mark stays in the records, so that undoing the death brings the wait back. */
export function postsToCome(
  reader: Reader,
): { id: string; characterId: string | null; since: number }[] {
  return reader.all(awaitedPosts).filter(({ characterId }) => !isDead(reader, characterId));
}

export const awaitedInput = z.array(idSchema).max(LIMITS.seats);

/** These and no others. Someone already awaited has been so since the first time. */
export function awaitPosts(tx: Transaction, characterIds: readonly string[]): void {
  for (const { id } of tx.all(awaitedPosts)) {
    if (!characterIds.includes(id)) tx.remove(awaitedPosts, id);
  }
  for (const id of characterIds) {
    targetCharacter(tx, characters, id);
    if (tx.find(awaitedPosts, id) || isDead(tx, id)) continue;
    tx.put(awaitedPosts, { id, characterId: id, since: tx.now, sceneId: tx.sceneId });
  }
}

/** Null is the GM. Once the last awaited character has posted, the GM is awaited. */
export function posted(tx: Transaction, characterId: string | null): void {
  if (characterId !== null && !tx.find(awaitedPosts, characterId)) return;
  tx.remove(awaitedPosts, characterId ?? gmsPost(tx.sceneId));
  if (postsToCome(tx).length > 0) return;
  awaitPosts(tx, []);
  const isSeatedGm = tx.byGm && tx.sender.seatId !== null;
  if (characterId !== null && !isSeatedGm) {
    const { sceneId, now: since } = tx;
    tx.put(awaitedPosts, { id: gmsPost(sceneId), characterId: null, since, sceneId });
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
