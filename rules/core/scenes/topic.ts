import { z } from "zod";
import { defineAction, defineCommand } from "../command";
import { announce } from "../entries/notice";
import { LIMITS } from "../limits";
import { phrase } from "../phrase";
import { refuse } from "../refusal";
import { idSchema, nameSchema } from "../schemas";
import { defineTopic } from "../topic";
import type { Transaction } from "../transaction";
import { characters } from "../characters/character";
import { endScene } from "./closing";
import { sceneBegun } from "./events";
import { moveCharacters } from "./moving";
import { isOpenToAll, isRunning, renamed, runningScenes, type Scene, scenes } from "./scene";
import { witnessOf } from "./standpoint";
import { whereabouts } from "./whereabouts";
import { possibleWitnesses } from "./witnesses";

const MOST_MOVED = 200;
const moversSchema = z.array(idSchema).max(MOST_MOVED);

function knownScene(tx: Transaction, sceneId: string): Scene {
  return tx.find(scenes, sceneId) ?? refuse("no-such-scene", {}, "missing");
}

function requireRunning(tx: Transaction, sceneId: string): void {
  if (!isRunning(tx, sceneId)) refuse("no-such-scene", {}, "missing");
}

/** With no player's character in it, it is prepared ahead, and unseen. */
const add = defineAction({
  type: "scene.add",
  who: "gm",
  input: {
    name: nameSchema,
    characterIds: moversSchema.default([]),
    open: z.boolean().default(false),
  },
  run(tx, { name, characterIds, open }) {
    if (runningScenes(tx).length >= LIMITS.openScenes)
      refuse("scene-limit", { max: LIMITS.openScenes });
    if (tx.all(scenes).length >= LIMITS.scenes) refuse("all-scenes-limit", { max: LIMITS.scenes });
    const id = tx.newId();
    tx.put(scenes, {
      id,
      name,
      since: 0,
      visitors: [],
      former: [],
      open,
      closed: false,
      added: tx.now,
    });
    const fromId = tx.sceneId;
    // For undo, it touches no scene but those that people leave for it.
    tx.scenesEntered.delete(fromId);
    tx.inScene(id, () => {
      for (const kind of tx.ruleset.records.values()) {
        if (kind.shape === "singleton" && kind.perScene) tx.set(kind, kind.initial);
      }
      tx.emit(sceneBegun, { fromId });
      moveCharacters(tx, characterIds, id);
    });
    return phrase("scene-added", { name });
  },
});

/** It also brings an NPC out of the library as they are, wounds and all. */
const move = defineAction({
  type: "scene.move",
  who: "gm",
  input: { sceneId: idSchema, characterIds: moversSchema.min(1) },
  run(tx, { sceneId, characterIds }) {
    requireRunning(tx, sceneId);
    moveCharacters(tx, characterIds, sceneId);
    const { name } = tx.everywhere.get(characters, characterIds[0] ?? "");
    return phrase("scene-moved", { name, others: new Set(characterIds).size - 1 });
  },
});

/** What has been read cannot be unread, so this is no action. */
const update = defineCommand({
  type: "scene.update",
  who: "gm",
  input: { sceneId: idSchema, name: nameSchema.optional(), open: z.boolean().optional() },
  run(tx, { sceneId, name, open }) {
    const was = knownScene(tx, sceneId);
    const scene = tx.put(scenes, {
      ...renamed(was, name ?? was.name, tx.seq),
      open: open ?? was.open,
    });
    if (isOpenToAll(was) || !isOpenToAll(scene)) return;
    const line = scene.name
      ? phrase("scene-opened", { name: scene.name })
      : phrase("first-scene-opened");
    announce(tx, line, { audience: "table" });
  },
});

/** For a seat with no character or, with a null `seatId`, the table view. */
const follow = defineCommand({
  type: "scene.follow",
  who: "gm",
  input: { sceneId: idSchema, seatId: idSchema.nullable() },
  run(tx, { sceneId, seatId }) {
    requireRunning(tx, sceneId);
    const witness = witnessOf({ seatId });
    if (!possibleWitnesses(tx).includes(witness)) refuse("no-such-seat", {}, "missing");
    tx.change(whereabouts, ({ following }) => void (following[witness] = sceneId));
  },
});

export const scenesTopic = defineTopic({
  commands: [add, move, update, follow, endScene],
  records: [scenes, whereabouts],
});
