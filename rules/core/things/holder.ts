import { targetCharacter } from "../characters/access";
import { audienceFor, privateTo } from "../characters/actor";
import { type Character, characters } from "../characters/character";
import type { Audience } from "../entries/kind";
import { LIMITS } from "../limits";
import { both, type Localized } from "../localized";
import { refuse } from "../refusal";
import type { Transaction } from "../transaction";
import type { Pockets } from "./item";
import { stashIn, thingsOf } from "./lookup";
import type { Armoury, Thing } from "./outfit";
import { hasPockets } from "./pockets";
import { type Stash, stashes } from "./stash";
import { stashTitle } from "./text";

/** A character or a stash, as it was when the command named it. */
export interface Holder {
  id: string;
  title: Localized;
  character?: Character;
  stash?: Stash;
}

export const SOMEONE = both("Someone", "Кто-то");

export function armouryOf(tx: Transaction): Armoury {
  return tx.ruleset.armoury ?? refuse("no-such-thing", {}, "missing");
}

export function person(character: Character): Holder {
  return { id: character.id, title: both(character.name, character.name), character };
}

export function place(stash: Stash): Holder {
  return { id: stash.id, title: stashTitle(stash), stash };
}

/** One that the sender named. A closed one is refused exactly as a missing one is. */
export function knownStash(tx: Transaction, id: string): Stash {
  if (!stashIn(tx.seenBy(tx.sender), id)) refuse("no-such-stash", {}, "missing");
  return stashIn(tx.view, id) ?? refuse("no-such-stash", {}, "missing");
}

/** Someone in play, or a stash, that the sender may hand things to. */
export function knownHolder(tx: Transaction, id: string): Holder {
  const stash = stashIn(tx.seenBy(tx.sender), id);
  if (stash?.sort === "stock" && !tx.byGm) refuse("goods-are-sold", {}, "forbidden");
  if (stash) return place(knownStash(tx, id));
  if (!tx.seenBy(tx.sender).find<typeof characters>("character", id))
    refuse("no-such-holder", {}, "missing");
  return person(targetCharacter(tx, characters, id));
}

export function heldBy(tx: Transaction, { id }: Holder): Thing[] {
  return thingsOf(tx.view, armouryOf(tx), id);
}

export function changePockets(tx: Transaction, id: string, edit: (draft: Pockets) => void): void {
  tx.update(characters, id, ({ sheet }) => hasPockets(sheet) && edit(sheet));
}

export function changeStash(tx: Transaction, stash: Stash, edit: (draft: Stash) => void): void {
  if (!tx.find(stashes, stash.id)) tx.put(stashes, stash);
  tx.update(stashes, stash.id, edit);
}

export function changeContents(
  tx: Transaction,
  { id, stash }: Holder,
  edit: (draft: Pick<Pockets, "items" | "money">) => void,
): void {
  if (stash) changeStash(tx, stash, edit);
  else changePockets(tx, id, edit);
}

export function addStash(tx: Transaction, stash: Stash): Stash {
  if (tx.everywhere.all(stashes).length >= LIMITS.stashes)
    refuse("stash-limit", { max: LIMITS.stashes });
  return tx.put(stashes, { ...stash, added: tx.now });
}

/** Whether all in the scene can see what goes into it and what comes out. */
export function isInTheOpen({ stash }: Holder): boolean {
  return stash !== undefined && stash.open && stash.sort !== "stock";
}

/** What one holder's history and another's player may call a holder. */
export function seenTitle({ title, character, stash }: Holder, from?: Holder): Localized {
  if (stash) return stash.open && stash.sort !== "stock" ? title : SOMEONE;
  // The party's stash is seen from every scene.
  const unseen = character?.hidden || (character?.npc && from?.stash?.sort === "party");
  return unseen ? SOMEONE : title;
}

/** An open stash is no secret. Pockets are, so what passes between two of them is told to those two. */
export function witnessesOf(holders: Holder[]): Audience {
  const people = holders.flatMap(({ character }) => character ?? []);
  return holders.some(isInTheOpen) ? audienceFor(...people) : privateTo(...people);
}
