import { sameJson } from "../json";
import { LIMITS } from "../limits";
import { refuse } from "../refusal";
import type { Transaction } from "../transaction";
import { armouryOf, changeContents, changePockets, heldBy, type Holder, SOMEONE } from "./holder";
import { type Item, itemSchema, type Label, type Lot } from "./item";
import type { Thing } from "./outfit";
import { labelKey, labelOf, NO_LABEL } from "./pockets";
import { titleOf } from "./text";

/** Says who was quicker, if anyone was. With no id, it is whoever took something last. */
export function refuseIfTaken({ stash }: Holder, id?: string): void {
  const taken = stash?.taken.findLast((each) => each.id === (id ?? each.id));
  if (taken) refuse("taken-first", { name: taken.by ?? SOMEONE, thing: taken.name }, "conflict");
}

/** What the sender may name of a holder's things. */
export function withinSight(tx: Transaction, holder: Holder): Thing[] {
  return heldBy(tx, holder).filter(({ relic }) => tx.byGm || !relic?.hidden);
}

/** The things that some lots name, each with the count that is wanted, in the holder's order. */
export function chosen(tx: Transaction, holder: Holder, lots: readonly Lot[]): Thing[] {
  const held = withinSight(tx, holder);
  const wanted = new Map<string, number>();
  for (const { thingId: id, count } of lots) {
    const thing = held.find((each) => each.id === id);
    const total = (wanted.get(id) ?? 0) + (count ?? thing?.count ?? 1);
    if (!thing || total > thing.count) {
      refuseIfTaken(holder, id);
      if (!thing) refuse("no-such-thing", {}, "missing");
      refuse("not-so-many", { thing: titleOf(thing), count: thing.count }, "conflict");
    }
    wanted.set(id, total);
  }
  return held.flatMap((thing) => {
    const count = wanted.get(thing.id);
    return count ? { ...thing, count } : [];
  });
}

export function setLabel(tx: Transaction, holder: Holder, id: string, label: Label): void {
  const held = heldBy(tx, holder);
  const thing = held.find((each) => each.id === id) ?? refuse("no-such-thing", {}, "missing");
  if (thing.relic) {
    armouryOf(tx).changeRelic?.(tx, id, { label });
  } else if (thing.worn) {
    changePockets(tx, holder.id, (pockets) => {
      const keys = new Set(held.filter(({ worn }) => worn).map(labelKey));
      const kept = Object.entries(pockets.labels).filter(([key]) => keys.has(key));
      pockets.labels = { ...Object.fromEntries(kept), [labelKey(thing)]: label };
    });
  } else {
    changeContents(tx, holder, ({ items }) => {
      for (const item of items) if (item.id === id) Object.assign(item, label);
    });
  }
}

function takeFromPack(tx: Transaction, holder: Holder, taken: readonly Item[]): void {
  if (taken.length === 0) return;
  const counts = new Map(taken.map(({ id, count }) => [id, count]));
  changeContents(tx, holder, (contents) => {
    for (const item of contents.items) item.count -= counts.get(item.id) ?? 0;
    contents.items = contents.items.filter(({ count }) => count > 0);
  });
}

function isAlike(a: Item, b: Item): boolean {
  return a.name === b.name && sameJson({ ...a, id: "", count: 0 }, { ...b, id: "", count: 0 });
}

/** With `apart`, each makes a line of its own. */
export function pack(
  tx: Transaction,
  holder: Holder,
  arriving: readonly Item[],
  { apart = false } = {},
): void {
  if (arriving.length === 0) return;
  const max = holder.stash ? LIMITS.stashItems : LIMITS.items;
  changeContents(tx, holder, ({ items }) => {
    for (const item of arriving.map((each) => itemSchema.parse(each))) {
      const stack = items.find(
        (each) => isAlike(each, item) && each.count + item.count <= LIMITS.count,
      );
      if (stack && !apart) stack.count += item.count;
      else items.push({ ...item, id: tx.newId() });
    }
    if (items.length > max) refuse("too-many-items", { name: holder.title, max }, "conflict");
  });
}

/** Returns how many pieces found a place on the sheet. */
export function equip(tx: Transaction, holder: Holder, item: Item): number {
  let left = item.count;
  while (holder.character && item.gear && left > 0) {
    const placed = armouryOf(tx).equip(tx, holder.id, { ...item, count: left });
    if (!placed) break;
    left -= placed.count;
    if (!sameJson(labelOf(item), NO_LABEL)) setLabel(tx, holder, placed.id, labelOf(item));
  }
  return item.count - left;
}

/** Gear goes where the game's rules will find it, and the rest into the pack. */
export function deposit(tx: Transaction, holder: Holder, things: readonly Thing[]): void {
  const holderId = holder.stash?.sort === "ground" ? null : holder.id;
  const loose: Item[] = [];
  for (const thing of things) {
    const count = thing.relic ? 0 : thing.count - equip(tx, holder, thing);
    if (thing.relic) armouryOf(tx).changeRelic?.(tx, thing.id, { holderId });
    if (count > 0) loose.push({ ...thing, count });
  }
  if (holder.character && things.some(({ gear }) => gear)) {
    // Rounds that were carried loose may now have a gun to go with.
    const packed = heldBy(tx, holder).filter(({ worn, relic }) => !worn && !relic);
    const placed = packed.map((item) => ({ ...item, count: equip(tx, holder, item) }));
    takeFromPack(tx, holder, placed);
  }
  pack(tx, holder, loose);
}

/** Takes chosen things away. An artefact stays until it is deposited somewhere. */
export function withdraw(tx: Transaction, holder: Holder, things: readonly Thing[]): void {
  const packed = things.filter(({ worn, relic }) => !worn && !relic);
  takeFromPack(tx, holder, packed);
  // Rounds go before their gun, which they are kept with.
  const worn = things.filter((thing) => thing.worn).toReversed();
  const unplaced = worn.flatMap((thing) => armouryOf(tx).strip(tx, holder.id, thing));
  if (worn.length > 0) {
    const keys = new Set(heldBy(tx, holder).map(labelKey));
    changePockets(tx, holder.id, ({ labels }) => {
      for (const key of Object.keys(labels)) if (!keys.has(key)) delete labels[key];
    });
  }
  deposit(tx, holder, unplaced);
}

/** What an NPC kept out of sight is seen once it leaves their pockets for the players. */
export function uncover(tx: Transaction, things: readonly Thing[]): Thing[] {
  return things.map((thing) => {
    if (!thing.relic?.hidden) return thing;
    armouryOf(tx).changeRelic?.(tx, thing.id, { hidden: false });
    return { ...thing, relic: { ...thing.relic, hidden: false } };
  });
}

export function moveThings(
  tx: Transaction,
  from: Holder,
  to: Holder,
  things: readonly Thing[],
): void {
  withdraw(tx, from, things);
  deposit(tx, to, things);
}
