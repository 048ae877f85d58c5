import { defineEvent } from "../events";
import { LIMITS } from "../limits";
import { refuse } from "../refusal";
import type { Transaction } from "../transaction";
import { canSee, type Character, characters, type Identity } from "./character";

/** Sent just before a character is deleted, so that fights and maps let go of it. */
export const characterLeaving = defineEvent<{ characterId: string }>("character-leaving");

export const characterRenamed = defineEvent<{ characterId: string; from: string; to: string }>(
  "character-renamed",
);

/** Sent just before an NPC takes another stance. */
export const stanceChanging = defineEvent<{ characterId: string }>("stance-changing");

type Draft = Pick<Character, "name" | "sheet"> & Partial<Omit<Identity, "id" | "added">>;

export function createCharacter(tx: Transaction, draft: Draft): Character {
  const all = tx.everywhere.all(characters);
  if (all.length >= LIMITS.characters) refuse("character-limit", { max: LIMITS.characters });
  const own = all.filter(({ seatId }) => seatId !== null && seatId === draft.seatId);
  if (own.length >= LIMITS.charactersOfSeat) {
    refuse("own-character-limit", { max: LIMITS.charactersOfSeat });
  }
  return tx.put(characters, {
    id: tx.newId(),
    // Foes share one colour, so that theirs does not count the hidden ones.
    colour: draft.npc ? 0 : all.filter(({ npc }) => !npc).length,
    seatId: null,
    npc: false,
    stance: draft.npc ? "hostile" : "friendly",
    hidden: false,
    status: "active",
    sceneId: tx.sceneId,
    offstage: false,
    remark: "",
    portrait: null,
    template: null,
    libraryId: null,
    encounterId: null,
    added: tx.now,
    ...draft,
  });
}

/** "Guard" if that is free and one is wanted; otherwise the next free "Guard 1", "Guard 2" … */
export function numberedNames(tx: Transaction, name: string, count: number): string[] {
  // Only those that the sender knows of, or a number would betray a hidden namesake.
  const known = tx.all(characters).filter((character) => canSee(tx.sender, character));
  const inPlay = known.filter(({ status }) => status !== "library");
  const taken = new Set(inPlay.map((character) => character.name));
  if (count === 1 && !taken.has(name) && !taken.has(`${name} 1`)) return [name];
  const stem = name.slice(0, LIMITS.name - 5);
  const names: string[] = [];
  for (let number = taken.has(name) ? 2 : 1; names.length < count; number++) {
    if (!taken.has(`${stem} ${number}`)) names.push(`${stem} ${number}`);
  }
  return names;
}

/** A name without the number that `numberedNames` would add. */
export function stemOf(name: string): string {
  return name.replace(/ \d+$/, "");
}
