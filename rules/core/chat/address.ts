import { z } from "zod";
import type { Audience } from "../entries/kind";
import { LIMITS } from "../limits";
import { refuse } from "../refusal";
import { idSchema } from "../schemas";
import { seats } from "../seats/seat";
import type { Transaction } from "../transaction";

/** All in the scene; the whole table; the GMs and the author; or those and some seats. */
export const audienceInput = z
  .union(
    [z.literal("all"), z.literal("table"), z.literal("gm"), z.array(idSchema).max(LIMITS.seats)],
    {
      error: 'expected "all", "table", "gm" or a list of seat ids',
    },
  )
  .default("all");

export const addressSchema = z.object({
  author: z.object({ seatId: z.string(), name: z.string(), colour: z.number(), gm: z.boolean() }),
  /** The names of those whispered to; empty for the GMs alone, null for everyone. */
  to: z.array(z.string()).nullable(),
});
export type Address = z.infer<typeof addressSchema>;

export function addressOf(
  tx: Transaction,
  wanted: z.infer<typeof audienceInput>,
): Address & { audience: Audience } {
  const { id, name, colour, role } = tx.get(seats, tx.sender.seatId ?? "");
  const author = { seatId: id, name, colour, gm: role === "gm" };
  if (wanted === "all" || wanted === "table") return { author, to: null, audience: wanted };
  const ids = wanted === "gm" ? [] : [...new Set(wanted)];
  const to = ids.map((seatId) => {
    const seat = tx.find(seats, seatId);
    return seat?.status === "active" ? seat.name : refuse("no-such-seat", {}, "missing");
  });
  return { author, to, audience: [...new Set([id, ...ids])] };
}
