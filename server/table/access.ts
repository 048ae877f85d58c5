import { createHash, timingSafeEqual } from "node:crypto";
import { Refusal, refuse, type RefusalStatus } from "@/rules/core/refusal";
import { seatOfAccount, seats, viewerOf, type Seat } from "@/rules/core/seats/seat";
import { ONLOOKER, type Viewer } from "@/rules/core/viewer";
import type { Door, Sight } from "@/rules/live-protocol";
import type { OpenTable } from "./open-table";

const REFUSALS = {
  "awaiting-approval": ["awaiting-approval", "forbidden"],
  removed: ["seat-removed", "forbidden"],
  "not-seated": ["not-seated", "forbidden"],
  "signed-out": ["sign-in-required", "unauthenticated"],
  deleted: ["campaign-not-found", "missing"],
  "link-revoked": ["link-revoked", "forbidden"],
} satisfies Record<Door["reason"], [code: Scope["refusal"], status: RefusalStatus]>;

export function shut(reason: Door["reason"]): never {
  const [code, status] = REFUSALS[reason];
  return refuse(code, {}, status);
}

function isReason(name: string): name is Door["reason"] {
  return Object.hasOwn(REFUSALS, name);
}

/** What a socket is told for a refusal. Null for a failure, after which it should try again. */
export function doorFor(error: unknown): Door | null {
  if (!(error instanceof Refusal) || error.status === "too-fast") return null;
  const reasons = Object.keys(REFUSALS).filter(isReason);
  return { reason: reasons.find((one) => REFUSALS[one][0] === error.code) ?? "not-seated" };
}

function activeSeat(seat: Seat | undefined): Seat {
  if (!seat) shut("not-seated");
  if (seat.status === "removed") shut("removed");
  if (seat.status === "pending") shut("awaiting-approval");
  return seat;
}

export function seatAt(table: OpenTable, accountId: string): Seat {
  return activeSeat(seatOfAccount(table.state, accountId));
}

export function gmAt(table: OpenTable, accountId: string): Seat {
  const seat = seatAt(table, accountId);
  return seat.role === "gm" ? seat : refuse("gm-only", {}, "forbidden");
}

/** For a change that a GM makes through a command of the server's own. */
export function openToGm(table: OpenTable, accountId: string): OpenTable {
  gmAt(table, accountId);
  return table.archived ? refuse("campaign-archived", {}, "conflict") : table;
}

export interface Credentials extends Omit<Sight, "campaignId"> {
  accountId?: string | undefined;
}

function sameSecret(a: string, b: string): boolean {
  const digest = (text: string): Buffer => createHash("sha256").update(text).digest();
  return timingSafeEqual(digest(a), digest(b));
}

/** Whose eyes these credentials may look through, as the table stands. */
export function viewerAt(table: OpenTable, { accountId, as, viewToken }: Credentials): Viewer {
  if (viewToken !== undefined) {
    const live = table.viewToken !== null && sameSecret(table.viewToken, viewToken);
    return live ? ONLOOKER : shut("link-revoked");
  }
  if (accountId === undefined) shut("signed-out");
  if (as === undefined) return viewerOf(seatAt(table, accountId));

  gmAt(table, accountId);
  const seat = table.state.find(seats, as);
  return seat?.status === "active" ? viewerOf(seat) : refuse("no-such-seat", {}, "missing");
}
