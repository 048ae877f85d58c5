import { z } from "zod";
import { targetCharacter } from "../characters/access";
import { canSee, characters, type Identity, whereIs } from "../characters/character";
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
  if (characterId !== null && !isSeatedGm) awaitGm(tx);
}

function awaitGm(tx: Transaction, since = tx.now): void {
  const [id, { sceneId }] = [gmsPost(tx.sceneId), tx];
  if (!tx.find(awaitedPosts, id)) tx.put(awaitedPosts, { id, characterId: null, since, sceneId });
}

/** When the last of the awaited leave, those who stay are waiting for the GM. */
export function leaveWithPosts(tx: Transaction, company: readonly string[]): void {
  const toCome = postsToCome(tx);
  const stays = ({ id, npc, status }: Identity): boolean =>
    !npc && status === "active" && !company.includes(id);
  const allLeave = toCome.length > 0 && toCome.every(({ id }) => company.includes(id));
  if (allLeave && tx.all(characters).some(stays)) awaitGm(tx);
}

/** An answer that the GM owes follows those who are owed it. */
export function abandonPosts(tx: Transaction, followedTo: string | null): void {
  const owed = tx.find(awaitedPosts, gmsPost(tx.sceneId));
  awaitPosts(tx, []);
  if (owed && followedTo) tx.inScene(followedTo, () => awaitGm(tx, owed.since));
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
