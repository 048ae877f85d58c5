import { z } from "zod";
import { targetCharacter } from "../characters/access";
import { characters, type Identity, sceneOfCharacter } from "../characters/character";
import { defineAction } from "../command";
import { LIMITS } from "../limits";
import { phrase } from "../phrase";
import { type Continuation, defineSequel, next } from "../prompts/sequel";
import { refuse } from "../refusal";
import { idSchema } from "../schemas";
import type { Transaction } from "../transaction";
import { type Clue, clues } from "./clue";
import { sourceIds } from "./ids";
import { knowledge, knowledgeOf } from "./knowledge";
import { learn, logLearning } from "./learning";
import { clueShape, namedClue, takeFromPage } from "./writing";

export const learnersSchema = z.array(idSchema).min(1).max(LIMITS.seats);

function findOut(tx: Transaction, { id: thingId, title, text }: Clue, finders: Identity[]): void {
  const sort = "clue";
  const learners = finders.filter(({ id }) => learn(tx, id, { sort, thingId, about: null }));
  if (learners.length > 0) logLearning(tx, { sort, thingId, title, text }, learners);
}

/** They may be in different scenes. */
export const giveClue = defineAction({
  type: "clue.give",
  who: "gm",
  input: { ...clueShape, characterIds: learnersSchema },
  prepare: takeFromPage,
  run(tx, { characterIds, ...naming }) {
    const clue = namedClue(tx, naming);
    const given = tx.acrossScenes(() =>
      [...new Set(characterIds)].map((id) => targetCharacter(tx, characters, id)),
    );
    const fresh = given.filter(({ id }) => !knowledgeOf(tx, id, clue.id));
    for (const sceneId of new Set(fresh.flatMap((each) => sceneOfCharacter(each) ?? []))) {
      const here = fresh.filter((each) => sceneOfCharacter(each) === sceneId);
      tx.inScene(sceneId, () => findOut(tx, clue, here));
    }
    return phrase("clue-given", { name: fresh[0]?.name ?? "", others: fresh.length - 1 });
  },
});

/** For a mistake that is too old to undo. Those whom they told still know. */
export const forget = defineAction({
  type: "knowledge.forget",
  who: "gm",
  input: { characterId: idSchema, thingId: idSchema },
  run(tx, { characterId, thingId }) {
    if (!knowledgeOf(tx, characterId, thingId)) refuse("not-known", {}, "missing");
    for (const id of sourceIds(characterId, thingId)) tx.remove(knowledge, id);
    return phrase("forgotten", { name: tx.everywhere.get(characters, characterId).name });
  },
});

export const clueRolled = defineSequel({
  kind: "clue",
  data: z.object({ clueId: idSchema, characterId: idSchema }),
  run(tx, { clueId, characterId }, { success }: { success: boolean }) {
    const clue = tx.find(clues, clueId);
    // A ruling may come after they have left the scene.
    const character = tx.everywhere.find(characters, characterId);
    if (success && clue && character) findOut(tx, clue, [character]);
  },
});

/** What follows a game's check, if it is for a clue. */
export function forClue(
  clueId: string | undefined,
  characterId: string,
): Continuation<{ success: boolean }> | undefined {
  return clueId === undefined ? undefined : next(clueRolled, { clueId, characterId });
}
