import { z } from "zod";
import { LIMITS } from "../limits";
import { defineCollection } from "../records/kind";
import { idSchema, lineSchema, textSchema } from "../schemas";
import { isKnownTo, knowersChanged } from "./knowledge";

const MOST_LEADS = 50;

export const clueTitleSchema = lineSchema.trim().min(1);
export const leadsSchema = z.array(lineSchema.trim().min(1)).max(MOST_LEADS);
export const sourceSchema = z.object({ pageId: idSchema, key: z.string().min(1).max(LIMITS.line) });

const clueSchema = z.object({
  id: idSchema,
  title: clueTitleSchema,
  text: textSchema,
  /** The names of the places that it leads to. */
  leads: leadsSchema,
  /** Where in the scenario it is written. Null for one that the GM made up at the table. */
  source: sourceSchema.nullable(),
  added: z.number(),
});
export type Clue = z.infer<typeof clueSchema>;

export interface ClueView extends Pick<Clue, "id" | "title" | "text"> {
  /** For the GMs alone. */
  prep: Pick<Clue, "leads" | "source" | "added"> | null;
}

export const clues = defineCollection({
  kind: "clue",
  schema: clueSchema,
  view({ id, title, text, leads, source, added }: Clue, { viewer, reader }): ClueView | null {
    if (viewer.role === "gm") return { id, title, text, prep: { leads, source, added } };
    return isKnownTo(reader, viewer, id) ? { id, title, text, prep: null } : null;
  },
  watches: knowersChanged,
});
export type Clues = typeof clues;
