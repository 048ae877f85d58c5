import { z } from "zod";
import { knowledgeId } from "@/rules/core/knowledge/ids";
import { knowledge, type Thing } from "@/rules/core/knowledge/knowledge";
import { both, type Localized } from "@/rules/core/localized";
import { localizedSchema } from "@/rules/core/schemas";
import type { Transaction } from "@/rules/core/transaction";
import type { Move } from "@/rules/core/versions";

interface Described {
  id: string;
  looks: Localized;
  nature: { name: Localized; properties: Localized };
}

/** A find's properties, as a case file keeps them after the find itself is gone. */
export function natureOf({ id, looks, nature: { name, properties } }: Described): Thing {
  const title = both(`${name.en} (${looks.en})`, `${name.ru} (${looks.ru})`);
  return { sort: "find", thingId: id, about: { title, text: properties } };
}

/** What was learnt of a find while it was hidden reaches the players with it. */
export function releaseKnowledge(tx: Transaction, findId: string): void {
  for (const known of tx.all(knowledge)) {
    if (known.thingId === findId && known.withheld)
      tx.put(knowledge, { ...known, withheld: false });
  }
}

const firstFindSchema = z.looseObject({
  looks: localizedSchema,
  nature: z.object({ name: localizedSchema, properties: localizedSchema }),
  hidden: z.boolean(),
  studies: z.record(z.string(), z.string()),
  shared: z.boolean(),
  added: z.number(),
});

/** A find once listed who knew it. */
export const intoKnowledge: Move = {
  into: { home: "record", kind: "knowledge", version: 1 },
  run(older, findId, into) {
    const parsed = firstFindSchema.safeParse(older);
    if (!parsed.success) return older;
    const { studies, shared, ...find } = parsed.data;
    const tried = Object.entries(studies);
    const knowers = tried.flatMap(([id, study]) => (study === "known" ? id : []));
    for (const characterId of [...knowers, ...(shared ? [null] : [])]) {
      const id = knowledgeId(characterId, findId);
      into.set(id, {
        ...natureOf({ ...find, id: findId }),
        ...{ id, characterId, at: find.added, seq: 0, where: "", heard: null, told: {} },
        withheld: find.hidden,
      });
    }
    return { ...find, studies: Object.fromEntries(tried.filter(([, each]) => each === "failed")) };
  },
};
