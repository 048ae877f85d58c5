import { z } from "zod";
import { defineCommand } from "../command";
import { LIMITS } from "../limits";
import { defineCollection } from "../records/kind";
import { refuse } from "../refusal";
import { idSchema } from "../schemas";
import { seats } from "../seats/seat";
import type { Transaction } from "../transaction";
import { controls } from "../viewer";

const jottingSchema = z.object({
  id: idSchema,
  seatId: idSchema.nullable(),
  /** The writer's, as it was then. */
  name: z.string(),
  text: z.string().trim().min(1).max(LIMITS.jotting),
  added: z.number(),
});
export type Jotting = z.infer<typeof jottingSchema>;

/** The party's notebook is a list of these, so that two who write at once both keep their words. */
export const jottings = defineCollection({
  kind: "jotting",
  schema: jottingSchema,
  view: ({ id, seatId, name, text, added }: Jotting, { viewer }): Jotting | null =>
    viewer.role === "spectator" ? null : { id, seatId, name, text, added },
});
export type Jottings = typeof jottings;

function ownJotting(tx: Transaction, jottingId: string): Jotting {
  const jotting = tx.get(jottings, jottingId);
  return controls(tx.sender, jotting) ? jotting : refuse("not-your-jotting", {}, "forbidden");
}

/** Without `jottingId` it adds one. Only its writer or a GM may change one. */
export const writeJotting = defineCommand({
  type: "notebook.write",
  who: "player",
  input: { jottingId: idSchema.optional(), text: jottingSchema.shape.text },
  run(tx, { jottingId, text }) {
    if (jottingId !== undefined) {
      tx.put(jottings, { ...ownJotting(tx, jottingId), text });
      return;
    }
    if (tx.all(jottings).length >= LIMITS.jottings)
      refuse("notebook-full", { max: LIMITS.jottings });
    const { seatId } = tx.sender;
    const name = tx.find(seats, seatId ?? "")?.name ?? "";
    tx.put(jottings, { id: tx.newId(), seatId, name, text, added: tx.now });
  },
});

export const removeJotting = defineCommand({
  type: "notebook.remove",
  who: "player",
  input: { jottingId: idSchema },
  run: (tx, { jottingId }) => tx.remove(jottings, ownJotting(tx, jottingId).id),
});
