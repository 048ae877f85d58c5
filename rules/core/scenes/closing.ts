import { type Character, characters } from "../characters/character";
import { characterLeaving } from "../characters/create";
import { isNamed } from "../characters/extras";
import { defineAction } from "../command";
import { announce } from "../entries/notice";
import { phrase } from "../phrase";
import { cancelPrompts } from "../prompts/ask";
import { FIRST_SCENE } from "../protocol";
import { refuse } from "../refusal";
import { ownNpcs } from "../reuse/npcs";
import { idSchema } from "../schemas";
import type { Transaction } from "../transaction";
import { sceneAbandoned, sceneStopping } from "./events";
import { moveCharacters } from "./moving";
import { isRunning, scenes } from "./scene";
import { whereabouts } from "./whereabouts";

function goesWithParty(tx: Transaction, { id, npc, stance, seatId }: Character): boolean {
  if (!npc || seatId !== null) return true;
  return stance === "friendly" && tx.ruleset.isDead?.(tx, id) !== true;
}

/** Returns the ids of those who remain. */
function clear(tx: Transaction): string[] {
  tx.emit(sceneStopping, null);
  cancelPrompts(tx, () => true);
  const cast = tx.all(characters).filter(({ status }) => status === "active");
  const remaining = cast.filter((character) => goesWithParty(tx, character));
  const own = new Set(ownNpcs(tx.everywhere).map(({ id }) => id));
  const named = cast.filter((character) => own.has(character.id) || isNamed(tx, character));
  for (const character of cast.filter((each) => !remaining.includes(each))) {
    const { id } = character;
    tx.emit(characterLeaving, { characterId: id });
    const spent = character.libraryId !== null && tx.ruleset.isDead?.(tx, id) === true;
    if (!named.includes(character) || (spent && character.stance === "hostile"))
      tx.remove(characters, id);
    else tx.put(characters, { ...tx.get(characters, id), status: "library", offstage: true });
  }
  return remaining.map(({ id }) => id);
}

/** Where the rest of the party is, or else the first scene. */
function nextScene(tx: Transaction, endingId: string): string {
  return tx.one(whereabouts).party.find((id) => id !== endingId) ?? FIRST_SCENE;
}

/** The first scene, with the whole party in it, is only cleared. */
export const endScene = defineAction({
  type: "scene.end",
  who: "gm",
  input: {
    sceneId: idSchema,
    /** Where those who remain go. With `sceneId` itself, they stay and the scene runs on. */
    toId: idSchema.optional(),
  },
  run(tx, { sceneId, toId: wanted }) {
    if (![sceneId, wanted ?? sceneId].every((id) => isRunning(tx, id))) {
      refuse("no-such-scene", {}, "missing");
    }
    const toId = wanted ?? nextScene(tx, sceneId);
    const remaining = tx.inScene(sceneId, () => clear(tx));
    if (toId === sceneId) {
      tx.inScene(sceneId, () => announce(tx, phrase("scene-cleared"), { tone: "divider" }));
      return phrase("scene-cleared");
    }
    tx.inScene(sceneId, () => announce(tx, phrase("scene-over"), { tone: "divider" }));
    const { name } = tx.update(scenes, sceneId, (scene) => void (scene.closed = true));
    tx.inScene(toId, () => {
      tx.update(scenes, toId, (scene) => void (scene.closed = false));
      moveCharacters(tx, remaining, toId);
    });
    tx.inScene(sceneId, () => {
      tx.emit(sceneAbandoned, { toId: remaining.length > 0 ? toId : null, nextId: toId });
      for (const kind of tx.ruleset.records.values()) {
        if (kind.perScene && sceneId !== FIRST_SCENE)
          tx.write({ kind: kind.kind, id: sceneId }, undefined);
      }
    });
    return name ? phrase("scene-closed", { name }) : phrase("scene-over");
  },
});
