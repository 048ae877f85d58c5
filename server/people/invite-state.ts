import type { Db } from "@/db/database";
import { findAccounts } from "@/db/queries/accounts";
import { findInvite, type InviteRow } from "@/db/queries/invites";
import type { Reader } from "@/rules/core/records/reader";
import { Refusal, refuse } from "@/rules/core/refusal";
import { seatOfAccount, seats, type Seat } from "@/rules/core/seats/seat";
import type { Role } from "@/rules/core/viewer";
import { isToken } from "@/server/auth/tokens";
import type { OpenTable } from "@/server/table/open-table";

export async function inviteByToken(db: Db, token: string): Promise<InviteRow> {
  const invite = isToken(token) ? await findInvite(db, token) : undefined;
  if (!invite) refuse("invite-unknown", {}, "missing");
  return invite;
}

function assertOpen(invite: InviteRow, accountId: string | null): void {
  if (invite.usedBy !== null && (invite.usedBy !== accountId || invite.revokedAt))
    throw inviteUsed();
  if (invite.revokedAt) refuse("invite-revoked", {}, "forbidden");
  if (isExpired(invite)) {
    refuse("invite-expired", {}, "forbidden");
  }
}

/** A single-use link needs its maker to be a GM still. One to a player's seat never gives a GM's. */
function isOrphaned(state: Reader, invite: InviteRow): boolean {
  const holds = (seatId: string, role: Role): boolean => {
    const seat = state.find(seats, seatId);
    return seat?.status === "active" && seat.role === role;
  };
  if (invite.singleUse && !holds(invite.issuedBy, "gm")) return true;
  return invite.seatId !== null && !holds(invite.seatId, invite.role);
}

/** Whether anyone could still use it. */
export function isUsable(state: Reader, invite: InviteRow): boolean {
  const spent = invite.usedBy !== null || invite.revokedAt !== null;
  return !spent && !isExpired(invite) && !isOrphaned(state, invite);
}

function isExpired({ expiresAt }: InviteRow): boolean {
  return expiresAt !== null && expiresAt <= new Date();
}

/** A link for newcomers does not bring back someone who was removed after it was made. */
export function bars(invite: InviteRow, seat: Seat): boolean {
  const removedSince = seat.status === "removed" && seat.since >= invite.createdAt.getTime();
  return removedSince && invite.seatId === null;
}

/** Refuses, with the cause, unless the invite would let this account in, or a new guest. */
export function assertAdmits(
  { state, archived }: OpenTable,
  invite: InviteRow,
  accountId: string | null,
): void {
  assertOpen(invite, accountId);
  if (archived) refuse("invite-archived", {}, "forbidden");
  if (isOrphaned(state, invite)) refuse("invite-revoked", {}, "forbidden");
  const former = accountId === null ? undefined : seatOfAccount(state, accountId);
  if (former && bars(invite, former)) refuse("invite-barred", {}, "forbidden");
}

/** Whether the invite hands over a seat that its player could reach by signing in. */
export async function takesFromPassword(
  db: Db,
  state: Reader,
  { seatId }: InviteRow,
): Promise<boolean> {
  if (seatId === null) return false;
  const holders = await findAccounts(db, state.get(seats, seatId).accountIds);
  return holders.some(({ login }) => login !== null);
}

export function inviteUsed(): Refusal {
  return new Refusal("invite-used", {}, "forbidden");
}
