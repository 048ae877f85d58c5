import { z } from "zod";
import { defineCommand } from "../command";
import { LIMITS } from "../limits";
import { refuse } from "../refusal";
import { idSchema, nameSchema } from "../schemas";
import { isClaimable } from "./claimable";
import { dropKnock, hold, presentSeat } from "./holding";
import { knockOfAccount, knocks } from "./knock";
import { seatOfAccount } from "./seat";

/** The same knock again changes nothing, and another replaces it. */
export const knock = defineCommand({
  type: "seat.knock",
  who: "server",
  input: { accountId: idSchema, seatId: idSchema.nullable(), name: nameSchema, code: idSchema },
  run(tx, { accountId, seatId, name, code }) {
    const held = seatOfAccount(tx, accountId);
    if (held && held.status !== "removed") {
      refuse("already-seated", { name: held.name }, "conflict");
    }
    const earlier = knockOfAccount(tx, accountId);
    if (earlier?.name === name && earlier.seatId === seatId) return;
    dropKnock(tx, accountId);
    if (tx.all(knocks).length >= LIMITS.knocks) refuse("knock-limit", { max: LIMITS.knocks });
    tx.put(knocks, { id: tx.newId(), accountId, seatId, name, code, since: tx.now });
  },
});

export const admit = defineCommand({
  type: "seat.admit",
  who: "gm",
  input: {
    knockId: idSchema,
    /** In place of the seat that the knock names, if it names one. */
    seatId: idSchema.optional(),
    /** The seat's other devices lose it. */
    lost: z.boolean().default(false),
  },
  run(tx, { knockId, seatId, lost }) {
    const asked = tx.find(knocks, knockId) ?? refuse("knock-gone", {}, "conflict");
    const seat = presentSeat(tx, seatId ?? asked.seatId ?? refuse("knock-needs-seat"));
    if (!isClaimable(seat)) refuse("seat-unclaimable", { name: seat.name }, "conflict");
    hold(tx, seat.id, asked.accountId, { alone: lost });
  },
});

export const decline = defineCommand({
  type: "seat.decline",
  who: "gm",
  input: { knockId: idSchema },
  run(tx, { knockId }) {
    if (!tx.find(knocks, knockId)) refuse("knock-gone", {}, "conflict");
    tx.remove(knocks, knockId);
  },
});
