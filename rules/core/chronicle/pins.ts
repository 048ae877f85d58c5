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
  run(table, { entryId, pinned }) {
    const [entry] = table.journal.read([entryId]);
    if (!entry || !projectEntry(table.ruleset, table.sender, entry)) refuse("gone", {}, "missing");
    table.journal.write({ ...entry, pinned });
  },
});
