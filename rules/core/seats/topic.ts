import { z } from "zod";
import { defineCommand } from "../command";
import { LIMITS } from "../limits";
import { refuse } from "../refusal";
import { idSchema, nameSchema } from "../schemas";
import type { Transaction } from "../transaction";
import { defineTopic } from "../topic";
import { ROLES } from "../viewer";
import { type Seat, seatOfAccount, seats } from "./seat";

function presentSeat(tx: Transaction, seatId: string): Seat {
  const seat = tx.find(seats, seatId);
  if (!seat || seat.status === "removed") refuse("no-such-seat", {}, "missing");
  return seat;
}

function keepOneGm(tx: Transaction, leaving: Seat): void {
  const isGm = (seat: Seat): boolean =>
    seat.role === "gm" && seat.status === "active" && seat.accountId !== null;
  const another = tx.all(seats).some((seat) => isGm(seat) && seat.id !== leaving.id);
  if (isGm(leaving) && !another) refuse("last-gm");
}

/** Joining again changes nothing; a removed account gets its old seat back. */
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
    tx.put(seats, {
      id: former?.id ?? tx.newId(),
      accountId,
      name,
      role,
      status: pending ? "pending" : "active",
      colour: former?.colour ?? all.length,
      since: tx.now,
    });
  },
});

/** Gives a seat to another account, or to nobody. */
const move = defineCommand({
  type: "seat.move",
  who: "server",
  input: { seatId: idSchema, accountId: idSchema.nullable() },
  run(tx, { seatId, accountId }) {
    const seat = accountId === null ? tx.get(seats, seatId) : presentSeat(tx, seatId);
    const held = accountId === null ? undefined : seatOfAccount(tx, accountId);
    if (held?.id === seatId) return;
    if (held && held.status !== "removed")
      refuse("already-seated", { name: held.name }, "conflict");
    if (held) tx.put(seats, { ...held, accountId: null });
    tx.put(seats, { ...seat, accountId });
  },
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
    const seat = presentSeat(tx, seatId);
    keepOneGm(tx, seat);
    tx.put(seats, { ...seat, status: "removed", since: tx.now });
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
  commands: [join, move, approve, remove, update],
  records: [seats],
});
