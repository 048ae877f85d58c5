import { z } from "zod";
import { actingCharacter, targetCharacter } from "../characters/access";
import { characters } from "../characters/character";
import { defineAction, defineCommand } from "../command";
import { announce } from "../entries/notice";
import { on } from "../events";
import { LIMITS } from "../limits";
import { phrase } from "../phrase";
import { refuse } from "../refusal";
import { sceneStopping } from "../scenes/events";
import { idSchema } from "../schemas";
import type { Transaction } from "../transaction";
import { discard, isEmpty } from "./caches";
import { addStash, changeStash, heldBy, person, place } from "./holder";
import { MONEY, moneyOf, newStash, stashesIn, stockOf } from "./lookup";
import { beforePlay } from "./prepared";
import { moveMoney } from "./purse";
import { moveThings, uncover } from "./stowing";

const MOST_FALLEN = 100;

/** Returns the name of whoever it was, unless they had nothing. */
function layOut(tx: Transaction, characterId: string, isKept: (id: string) => boolean): string[] {
  const character = targetCharacter(tx, characters, characterId);
  const { name } = character;
  if (character.hidden) refuse("reveal-before-loot", { name });
  const stock = stockOf(tx.view, characterId);
  const sources = [person(character), ...(stock ? [place(stock)] : [])].map((holder) => ({
    holder,
    things: heldBy(tx, holder).filter(({ id }) => !isKept(id)),
  }));
  const money = isKept(MONEY) ? 0 : moneyOf(tx.view, characterId);
  if (money === 0 && sources.every(({ things }) => things.length === 0)) return [];
  beforePlay(tx, ...sources.map(({ holder }) => holder));
  const facts = { name, ownerId: characterId, sceneId: tx.sceneId };
  const heap = place(addStash(tx, newStash(tx.newId(), "loot", facts)));
  for (const { holder, things } of sources) moveThings(tx, holder, heap, uncover(tx, things));
  moveMoney(tx, person(character), heap, money);
  // Whoever is searched is looked at, though their token lies in the fog.
  const searched = tx.get(characters, characterId);
  if (searched.lastSeen !== undefined)
    tx.put(characters, { ...searched, lastSeen: searched.sheet, lastSeenAt: tx.seq });
  return [name];
}

/** Lays out all that they have for anyone to take, but for what is in `keep`. */
const open = defineAction({
  type: "loot.open",
  who: "gm",
  input: {
    characterIds: z.array(idSchema).min(1).max(MOST_FALLEN),
    /** A thing's id, or "money". */
    keep: z
      .array(z.strictObject({ characterId: idSchema, thingId: idSchema }))
      .max(LIMITS.stashItems)
      .default([]),
  },
  run(tx, { characterIds, keep }) {
    for (const stash of stashesIn(tx.view, "loot")) if (isEmpty(tx, stash)) discard(tx, stash);
    const names = [...new Set(characterIds)].flatMap((id) =>
      layOut(tx, id, (thing) => keep.some((k) => k.characterId === id && k.thingId === thing)),
    );
    if (names.length === 0) refuse("nothing-to-loot");
    const line = phrase("loot-opened", { names: names.join(", ") });
    announce(tx, line);
    return line;
  },
});

/** Takes the loot off a player's screen. It stays where it is, for them too. */
const leave = defineCommand({
  type: "loot.leave",
  who: "player",
  input: { characterId: idSchema },
  run(tx, { characterId }) {
    actingCharacter(tx, characters, characterId);
    for (const stash of stashesIn(tx.view, "loot")) {
      if (stash.open && !stash.passed.includes(characterId))
        changeStash(tx, stash, ({ passed }) => void passed.push(characterId));
    }
  },
});

export const LOOT_COMMANDS = [open, leave] as const;

/** What nobody took goes with a dead NPC. Anyone else who was searched has it back. */
export const clearLoot = on(sceneStopping, (tx) => {
  for (const stash of stashesIn(tx.view, "loot")) {
    const owner = tx.everywhere.find(characters, stash.ownerId ?? "");
    if (owner && !(owner.npc && tx.ruleset.isDead?.(tx.everywhere, owner.id))) {
      const heap = place(stash);
      tx.acrossScenes(() => {
        moveThings(tx, heap, person(owner), heldBy(tx, heap));
        moveMoney(tx, heap, person(owner), stash.money);
      });
    }
    discard(tx, stash);
  }
});
