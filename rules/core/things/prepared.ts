import { z } from "zod";
import { defineCollection } from "../records/kind";
import type { Reader } from "../records/reader";
import { ownNpcs } from "../reuse/npcs";
import { idSchema } from "../schemas";
import type { Transaction } from "../transaction";
import { armouryOf, heldBy, type Holder } from "./holder";
import { itemSchema, pocketsSchema } from "./item";
import { moneyOf, pocketsOf } from "./lookup";
import type { Stash } from "./stash";

const kitSchema = z.object({
  /** The holder's. */
  id: idSchema,
  ...pocketsSchema.shape,
  items: z.array(itemSchema),
  worn: z.array(itemSchema),
  relicIds: z.array(idSchema),
});

/** What an NPC or a stash held before play first changed it, for a new campaign from this prep. */
export const preparedKits = defineCollection({
  kind: "prepared-kit",
  schema: kitSchema,
  view: () => null,
});

/** What was dropped in a scene that has ended is a cache with no name. */
export function isPrepared({ sort, name }: Stash): boolean {
  return sort === "stock" || (sort === "cache" && name !== "");
}

/** What a GM moves between two of these is still preparation. */
export function isGms({ character, stash }: Holder): boolean {
  return stash ? isPrepared(stash) : character?.npc === true;
}

/** Call it before play changes what they hold. */
export function beforePlay(tx: Transaction, ...holders: Holder[]): void {
  for (const holder of holders) {
    const { id, character } = holder;
    if (!isGms(holder) || tx.find(preparedKits, id)) continue;
    if (character && !ownNpcs(tx.everywhere).some((npc) => npc.id === id)) continue;
    const things = heldBy(tx, holder);
    tx.put(preparedKits, {
      id,
      money: moneyOf(tx.view, id),
      labels: pocketsOf(tx.view, id)?.labels ?? {},
      items: things.filter(({ worn, relic }) => !worn && !relic),
      worn: armouryOf(tx).worn(tx.view, id),
      relicIds: things.filter(({ relic }) => relic).map((thing) => thing.id),
    });
  }
}

/** Who held an artefact before play. Null if it came to its present holder in play. */
export function firstHolder(reader: Reader, id: string, holderId: string | null): string | null {
  const kit = reader.all(preparedKits).find(({ relicIds }) => relicIds.includes(id));
  return kit?.id ?? (reader.find(preparedKits, holderId ?? "") ? null : holderId);
}

/** A trader's stock or a cache with no trace of play. A cache then waits, closed, for a scene. */
export function freshStash(
  stash: Stash,
  { reader, npcIds }: { reader: Reader; npcIds: ReadonlySet<string> },
): Stash | null {
  const stock = stash.sort === "stock";
  if (!isPrepared(stash) || (stock && !npcIds.has(stash.ownerId ?? ""))) return null;
  const { items, money } = reader.find(preparedKits, stash.id) ?? stash;
  return {
    ...stash,
    items,
    money,
    open: stock && stash.open,
    sceneId: null,
    taken: [],
    passed: [],
  };
}
