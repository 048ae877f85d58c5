import { z } from "zod";
import { defineCommand } from "../command";
import { LIMITS } from "../limits";
import { refuse } from "../refusal";
import { idSchema, nameSchema } from "../schemas";
import type { Table } from "../table";
import { defineTopic } from "../topic";
import { ROLES } from "../viewer";
import { type Seat, seatOfAccount, seats } from "./seat";

function presentSeat(table: Table, seatId: string): Seat {
  const seat = table.find(seats, seatId);
  if (!seat || seat.status === "removed") refuse("no-such-seat", {}, "missing");
  return seat;
}

function keepOneGm(table: Table, leaving: Seat): void {
  const isGm = (seat: Seat): boolean =>
    seat.role === "gm" && seat.status === "active" && seat.accountId !== null;
  const another = table.all(seats).some((seat) => isGm(seat) && seat.id !== leaving.id);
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
  run(table, { accountId, name, role, pending }) {
    const former = seatOfAccount(table, accountId);
    if (former && former.status !== "removed") return;
    const all = table.all(seats);
    if (all.filter((seat) => seat.status !== "removed").length >= LIMITS.seats) {
      refuse("seat-limit", { max: LIMITS.seats });
    }
    table.put(seats, {
      id: former?.id ?? table.newId(),
      accountId,
      name,
      role,
      status: pending ? "pending" : "active",
      colour: former?.colour ?? all.length,
      since: table.now,
    });
  },
});

/** Gives a seat to another account, or to nobody. */
const move = defineCommand({
  type: "seat.move",
  who: "server",
  input: { seatId: idSchema, accountId: idSchema.nullable() },
  run(table, { seatId, accountId }) {
    const seat = accountId === null ? table.get(seats, seatId) : presentSeat(table, seatId);
    const held = accountId === null ? undefined : seatOfAccount(table, accountId);
    if (held?.id === seatId) return;
    if (held && held.status !== "removed")
      refuse("already-seated", { name: held.name }, "conflict");
    if (held) table.put(seats, { ...held, accountId: null });
    table.put(seats, { ...seat, accountId });
  },
});

const approve = defineCommand({
  type: "seat.approve",
  who: "gm",
  input: { seatId: idSchema },
  run(table, { seatId }) {
    table.put(seats, { ...presentSeat(table, seatId), status: "active" });
  },
});

/** A GM removes anyone; anyone may leave. */
const remove = defineCommand({
  type: "seat.remove",
  who: "anyone",
  input: { seatId: idSchema },
  run(table, { seatId }) {
    if (!table.byGm && seatId !== table.sender.seatId) refuse("gm-only", {}, "forbidden");
    const seat = presentSeat(table, seatId);
    keepOneGm(table, seat);
    table.put(seats, { ...seat, status: "removed", since: table.now });
  },
});

const update = defineCommand({
  type: "seat.update",
  who: "anyone",
  input: { seatId: idSchema, name: nameSchema.optional(), role: z.enum(ROLES).optional() },
  run(table, { seatId, name, role }) {
    const ownName = seatId === table.sender.seatId && role === undefined;
    if (!table.byGm && !ownName) refuse("gm-only", {}, "forbidden");
    const seat = presentSeat(table, seatId);
    if (role && role !== "gm") keepOneGm(table, seat);
    table.put(seats, { ...seat, name: name ?? seat.name, role: role ?? seat.role });
  },
});

export const seatsTopic = defineTopic({
  commands: [join, move, approve, remove, update],
  records: [seats],
  awaits: (view) => view.all<typeof seats>("seat").filter((s) => s.status === "pending").length,
});
