import { z } from "zod";
import { defineCommand } from "../command";
import { defineEntry } from "../entries/kind";
import { announce } from "../entries/notice";
import { LIMITS } from "../limits";
import { phrase } from "../phrase";
import { defineCollection } from "../records/kind";
import { refuse } from "../refusal";
import { idSchema, textSchema } from "../schemas";

const titleSchema = z.string().trim().max(LIMITS.name);
const momentSchema = z.object({ seq: z.int(), at: z.number() });

/** A stretch of the log, from one commit to another, both included. */
export const evenings = defineCollection({
  kind: "evening",
  schema: z.object({
    id: idSchema,
    number: z.int().min(1),
    title: titleSchema,
    start: momentSchema,
    end: momentSchema.nullable(),
    /** The recap is an entry, so that a snapshot does not grow by a page for every evening. */
    recapId: idSchema.nullable(),
  }),
  view: ({ id, number, title, start, end, recapId }) => ({
    id,
    number,
    title,
    start,
    end,
    recapId,
  }),
});
export type Evenings = typeof evenings;

export const recaps = defineEntry({
  kind: "recap",
  schema: z.object({ eveningId: idSchema, number: z.int(), text: textSchema }),
  view: ({ eveningId, number, text }) => ({ eveningId, number, text }),
  survivesUndo: true,
});
export type Recaps = typeof recaps;

export const startEvening = defineCommand({
  type: "evening.start",
  who: "gm",
  input: { title: titleSchema.default("") },
  run(tx, { title }) {
    const all = tx.all(evenings);
    const open = all.find(({ end }) => end === null);
    if (open) refuse("evening-under-way", { number: open.number }, "conflict");
    const number = all.length + 1;
    const start = { seq: tx.seq, at: tx.now };
    tx.put(evenings, { id: tx.newId(), number, title, start, end: null, recapId: null });
    announce(tx, phrase("evening-started", { number }), { tone: "divider", audience: "table" });
  },
});

export const endEvening = defineCommand({
  type: "evening.end",
  who: "gm",
  input: { eveningId: idSchema },
  run(tx, { eveningId }) {
    const evening = tx.get(evenings, eveningId);
    const { number } = evening;
    if (evening.end) refuse("evening-over", { number }, "conflict");
    tx.put(evenings, { ...evening, end: { seq: tx.seq, at: tx.now } });
    announce(tx, phrase("evening-ended", { number }), { tone: "divider", audience: "table" });
  },
});

/** Publishes an evening's recap to everyone, or rewrites it in its place. */
export const recapEvening = defineCommand({
  type: "evening.recap",
  who: "gm",
  input: { eveningId: idSchema, text: textSchema, title: titleSchema.optional() },
  run(tx, { eveningId, text, title }) {
    const evening = tx.get(evenings, eveningId);
    if (text.trim() === "") refuse("recap-empty");
    const recapId = evening.recapId ?? tx.log(recaps, { eveningId, number: evening.number, text });
    tx.revise(recaps, recapId, (recap) => void (recap.text = text));
    tx.put(evenings, { ...evening, title: title ?? evening.title, recapId });
  },
});
