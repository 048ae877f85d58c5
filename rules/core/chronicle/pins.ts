import { z } from "zod";
import { defineCommand } from "../command";
import { projectEntry } from "../projection/entries";
import { refuse } from "../refusal";
import { idSchema } from "../schemas";

/** Anyone who plays may pin what they can see. An unseen entry is refused as a missing one is. */
export const pinEntry = defineCommand({
  type: "entry.pin",
  who: "player",
  input: { entryId: idSchema, pinned: z.boolean().default(true) },
  run(tx, { entryId, pinned }) {
    const [entry] = tx.journal.read([entryId]);
    if (!entry || !projectEntry(tx, tx.sender, entry)) refuse("gone", {}, "missing");
    tx.journal.write({ ...entry, pinned });
  },
});
