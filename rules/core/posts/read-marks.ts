import { z } from "zod";
import { defineCommand } from "../command";
import { defineCollection } from "../records/kind";
import { idSchema } from "../schemas";

/** How far a seat has read the log, under the seat's id. It is nobody else's business. */
export const readMarks = defineCollection({
  kind: "read-mark",
  schema: z.object({ id: idSchema, seq: z.int().min(0) }),
  view: ({ id, seq }, { viewer }) => (viewer.seatId === id ? { id, seq } : null),
});
export type ReadMarks = typeof readMarks;

export const markRead = defineCommand({
  type: "log.read",
  who: "anyone",
  input: { seq: z.int().min(0) },
  run(tx, { seq }) {
    const id = tx.sender.seatId;
    if (id === null) return;
    const earlier = tx.find(readMarks, id)?.seq ?? 0;
    tx.put(readMarks, { id, seq: Math.max(earlier, Math.min(seq, tx.seq)) });
  },
});
