import { z } from "zod";
import { characters } from "../characters/character";
import { defineAction } from "../command";
import { announce } from "../entries/notice";
import { on } from "../events";
import { phrase } from "../phrase";
import { refuse } from "../refusal";
import { sceneAbandoned } from "../scenes/events";
import { idSchema, nameSchema } from "../schemas";
import type { Transaction } from "../transaction";
import { addStash, armouryOf, changeStash, heldBy, isInTheOpen, knownStash, place } from "./holder";
import { moneySchema } from "./item";
import { GROUND, newStash, stashesIn } from "./lookup";
import { ruleMoney } from "./money";
import { preparedKits } from "./prepared";
import { moveMoney } from "./purse";
import { type Stash, stashes } from "./stash";
import { moveThings } from "./stowing";
import { stashTitle } from "./text";

export function isEmpty(tx: Transaction, stash: Stash): boolean {
  return stash.money === 0 && heldBy(tx, place(stash)).length === 0;
}

/** An artefact is never lost with what it lay in: it is left on the ground. */
export function discard(tx: Transaction, stash: Stash): void {
  for (const { id } of heldBy(tx, place(stash)).filter(({ relic }) => relic))
    armouryOf(tx).changeRelic?.(tx, id, { holderId: null });
  tx.remove(stashes, stash.id);
  tx.remove(preparedKits, stash.id);
}

function announceOpen(tx: Transaction, stash: Stash): void {
  if (isInTheOpen(place(stash))) announce(tx, phrase("stash-opened", { name: stashTitle(stash) }));
}

/** What lay on the ground of a scene that has ended joins the ground of this one. */
function spill(tx: Transaction, stash: Stash): void {
  const [heap, ground] = [place(stash), place(knownStash(tx, GROUND))];
  moveThings(tx, heap, ground, heldBy(tx, heap));
  moveMoney(tx, heap, ground, stash.money);
  discard(tx, stash);
  announceOpen(tx, knownStash(tx, GROUND));
}

function requireOwnMade({ sort }: Stash): void {
  if (sort === "party" || sort === "ground") refuse("stash-is-fixed");
}

const add = defineAction({
  type: "stash.add",
  who: "gm",
  input: { name: nameSchema, open: z.boolean().default(false) },
  run(tx, { name, open }) {
    const { sceneId } = tx;
    announceOpen(tx, addStash(tx, newStash(tx.newId(), "cache", { name, open, sceneId })));
    return phrase("stash-changed", { name });
  },
});

const update = defineAction({
  type: "stash.update",
  who: "gm",
  input: {
    stashId: idSchema,
    name: nameSchema.optional(),
    open: z.boolean().optional(),
    money: moneySchema.optional(),
  },
  run(tx, { stashId, name, open, money }) {
    const stash = knownStash(tx, stashId);
    if ((name ?? open) !== undefined) requireOwnMade(stash);
    if (money !== undefined && stash.sort === "stock") refuse("stash-is-fixed");
    if (money !== undefined) ruleMoney(tx, place(stash), money);
    // One that was left behind is found again here, and so is the stock of a trader who is gone.
    const orphaned = stash.sort === "stock" && !tx.everywhere.find(characters, stash.ownerId ?? "");
    const found = open && (orphaned || (stash.sort === "cache" && stash.sceneId === null));
    if (found && (name ?? stash.name) === "") {
      spill(tx, tx.get(stashes, stash.id));
      return phrase("stash-changed", { name: stashTitle(stash) });
    }
    changeStash(tx, stash, (draft) => {
      draft.name = name ?? draft.name;
      draft.open = open ?? draft.open;
      if (found) Object.assign(draft, { sort: "cache", sceneId: tx.sceneId, terms: null });
    });
    if (!stash.open || found) announceOpen(tx, tx.get(stashes, stash.id));
    return phrase("stash-changed", { name: stashTitle(stash) });
  },
});

const remove = defineAction({
  type: "stash.remove",
  who: "gm",
  input: { stashId: idSchema },
  run(tx, { stashId }) {
    const stash = knownStash(tx, stashId);
    requireOwnMade(stash);
    discard(tx, stash);
    return phrase("stash-removed", { name: stashTitle(stash) });
  },
});

export const CACHE_COMMANDS = [add, update, remove] as const;

/** Nothing that was put away is lost with its scene. The GM keeps it, to be found again. */
export const leaveBehind = on(sceneAbandoned, (tx) => {
  for (const stash of stashesIn(tx.view, "cache", "ground")) {
    if (stash.sceneId !== tx.sceneId) continue;
    const ground = stash.sort === "ground";
    // One that the players have emptied is still part of the prep.
    const empty = ground
      ? stash.money === 0 && stash.items.length === 0
      : isEmpty(tx, stash) && !tx.find(preparedKits, stash.id);
    if (ground || empty) tx.remove(stashes, stash.id);
    const kept = ground ? { ...stash, id: tx.newId(), leftIn: tx.sceneId } : stash;
    if (!empty) tx.put(stashes, { ...kept, sort: "cache", sceneId: null, open: false, taken: [] });
  }
});
