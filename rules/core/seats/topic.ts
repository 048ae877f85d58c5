import { z } from "zod";
import { defineCommand } from "../command";
import { LIMITS } from "../limits";
import { refuse } from "../refusal";
import { idSchema, nameSchema } from "../schemas";
import type { Transaction } from "../transaction";
import { defineTopic } from "../topic";
import { ROLES } from "../viewer";
import { dropKnock, hold, presentSeat, release } from "./holding";
import { knocks } from "./knock";
import { admit, decline, knock } from "./knocking";
import { isHeldGm, type Seat, seatOfAccount, seats } from "./seat";

function keepOneGm(tx: Transaction, leaving: Seat): void {
  const another = tx.all(seats).some((seat) => isHeldGm(seat) && seat.id !== leaving.id);
  if (isHeldGm(leaving) && !another) refuse("last-gm");
}

/** Its accounts stay on it, so that each is told, and is barred from older invites. */
function vacate(tx: Transaction, seat: Seat): void {
  keepOneGm(tx, seat);
  tx.put(seats, { ...seat, status: "removed", since: tx.now });
  for (const { id, seatId } of tx.all(knocks)) if (seatId === seat.id) tx.remove(knocks, id);
}

/** One of a seat's browsers goes. If it was the last, the seat goes with it. */
function depart(tx: Transaction, accountId: string): void {
  const seat = seatOfAccount(tx, accountId);
  if (seat && seat.status !== "removed" && seat.accountIds.length === 1) vacate(tx, seat);
  release(tx, accountId);
}

/** Joining again changes nothing; a removed account gets its old seat back, for itself alone. */
const join = defineCommand({
  type: "seat.join",
  who: "server",
  input: {
    accountId: idSchema,
    name: nameSchema,
    role: z.enum(ROLES),
    pending: z.boolean().default(false),
  },
  run(tx, { accountId, name, role, pending }) {
    const former = seatOfAccount(tx, accountId);
    if (former && former.status !== "removed") return;
    const all = tx.all(seats);
    if (all.filter((seat) => seat.status !== "removed").length >= LIMITS.seats) {
      refuse("seat-limit", { max: LIMITS.seats });
    }
    dropKnock(tx, accountId);
    tx.put(seats, {
      id: former?.id ?? tx.newId(),
      accountIds: [accountId],
      name,
      role,
      status: pending ? "pending" : "active",
      colour: former?.colour ?? all.length,
      since: tx.now,
    });
  },
});

/** Gives a seat to one account alone, which gives up any other seat for it. */
const move = defineCommand({
  type: "seat.move",
  who: "server",
  input: { seatId: idSchema, accountId: idSchema },
  run(tx, { seatId, accountId }) {
    if (seatOfAccount(tx, accountId)?.id !== seatId) depart(tx, accountId);
    hold(tx, seatId, accountId, { alone: true });
  },
});

/** For an account that is deleted, or signed out by another of its seat's. */
const forget = defineCommand({
  type: "seat.forget",
  who: "server",
  input: { accountId: idSchema },
  run: (tx, { accountId }) => depart(tx, accountId),
});

const approve = defineCommand({
  type: "seat.approve",
  who: "gm",
  input: { seatId: idSchema },
  run(tx, { seatId }) {
    tx.put(seats, { ...presentSeat(tx, seatId), status: "active" });
  },
});

/** A GM removes anyone; anyone may leave. */
const remove = defineCommand({
  type: "seat.remove",
  who: "anyone",
  input: { seatId: idSchema },
  run(tx, { seatId }) {
    if (!tx.byGm && seatId !== tx.sender.seatId) refuse("gm-only", {}, "forbidden");
    vacate(tx, presentSeat(tx, seatId));
  },
});

const update = defineCommand({
  type: "seat.update",
  who: "anyone",
  input: { seatId: idSchema, name: nameSchema.optional(), role: z.enum(ROLES).optional() },
  run(tx, { seatId, name, role }) {
    const ownName = seatId === tx.sender.seatId && role === undefined;
    if (!tx.byGm && !ownName) refuse("gm-only", {}, "forbidden");
    const seat = presentSeat(tx, seatId);
    if (role && role !== "gm") keepOneGm(tx, seat);
    tx.put(seats, { ...seat, name: name ?? seat.name, role: role ?? seat.role });
  },
});

export const seatsTopic = defineTopic({
  commands: [join, move, forget, approve, remove, update, knock, admit, decline],
  records: [seats, knocks],
});
