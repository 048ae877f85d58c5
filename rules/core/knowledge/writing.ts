import { z } from "zod";
import { defineCommand } from "../command";
import { LIMITS } from "../limits";
import { refuse } from "../refusal";
import { idSchema, textSchema } from "../schemas";
import type { Transaction } from "../transaction";
import { type Clue, clues, clueTitleSchema, leadsSchema, sourceSchema } from "./clue";
import { knowledge } from "./knowledge";
import { clueOfPage } from "./lookup";

function storedClue(tx: Transaction, clueId: string | undefined): Clue {
  return tx.find(clues, clueId ?? "") ?? refuse("no-such-clue", {}, "missing");
}

function addClue(tx: Transaction, clue: Omit<Clue, "id" | "added">): void {
  if (tx.all(clues).length >= LIMITS.clues) refuse("clue-limit", { max: LIMITS.clues });
  tx.put(clues, { ...clue, id: tx.newId(), added: tx.now });
}

const namingSchema = z.object({
  clueId: idSchema.optional(),
  /** A clue as a page has it. */
  clue: z
    .strictObject({
      ...sourceSchema.shape,
      title: clueTitleSchema,
      text: textSchema.default(""),
      leads: leadsSchema.default([]),
    })
    .optional(),
});
export type Naming = z.infer<typeof namingSchema>;

/** The fields by which a command names a clue. Its `prepare` is `takeFromPage`. */
export const clueShape = namingSchema.shape;

/** Makes or updates the record of a page's clue. Undo leaves it: another scene may know it by then. */
export function takeFromPage(tx: Transaction, { clueId, clue }: Naming): void {
  if (!clue || clueId !== undefined) return;
  const { pageId, key, ...words } = clue;
  const written = { ...words, source: { pageId, key } };
  const known = clueOfPage(tx.view, clue);
  if (known) tx.put(clues, { ...tx.get(clues, known.id), ...written });
  else addClue(tx, written);
}

export function namedClue(tx: Transaction, { clueId, clue }: Naming): Clue {
  return storedClue(tx, clueId ?? (clue && clueOfPage(tx.view, clue)?.id));
}

/** Without `clueId` it makes a new one, which nobody knows. */
export const saveClue = defineCommand({
  type: "clue.save",
  who: "gm",
  input: {
    clueId: idSchema.optional(),
    title: clueTitleSchema,
    text: textSchema.optional(),
    leads: leadsSchema.optional(),
  },
  run(tx, { clueId, title, text, leads }) {
    if (clueId === undefined) {
      addClue(tx, { title, text: text ?? "", leads: leads ?? [], source: null });
      return;
    }
    const was = storedClue(tx, clueId);
    tx.put(clues, { ...was, title, text: text ?? was.text, leads: leads ?? was.leads });
  },
});

/** Whoever knew it forgets it. */
export const removeClue = defineCommand({
  type: "clue.remove",
  who: "gm",
  input: { clueId: idSchema },
  run(tx, { clueId }) {
    tx.remove(clues, storedClue(tx, clueId).id);
    for (const { id, thingId } of tx.all(knowledge)) {
      if (thingId === clueId) tx.remove(knowledge, id);
    }
  },
});
