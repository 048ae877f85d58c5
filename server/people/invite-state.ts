import type { Db } from "@/db/database";
import { findInvite, type InviteRow } from "@/db/queries/invites";
import type { Reader } from "@/rules/core/records/reader";
import { Refusal, refuse } from "@/rules/core/refusal";
import { seats } from "@/rules/core/seats/seat";
import type { Role } from "@/rules/core/viewer";
import { isToken } from "@/server/auth/tokens";

export async function inviteByToken(db: Db, token: string): Promise<InviteRow> {
  const invite = isToken(token) ? await findInvite(db, token) : undefined;
  if (!invite) refuse("invite-unknown", {}, "missing");
  return invite;
}

/** Refuses, with the cause, unless the invite would let this account in, or a new guest. */
export function assertOpen(invite: InviteRow, accountId: string | null): void {
  if (invite.usedBy !== null && (invite.usedBy !== accountId || invite.revokedAt))
    throw inviteUsed();
  if (invite.revokedAt) refuse("invite-revoked", {}, "forbidden");
  if (invite.expiresAt && invite.expiresAt <= new Date()) {
    refuse("invite-expired", {}, "forbidden");
  }
}

/** A single-use link needs its maker to be a GM still. One to a player's seat never gives a GM's. */
export function isOrphaned(state: Reader, invite: InviteRow): boolean {
  const holds = (seatId: string, role: Role): boolean => {
    const seat = state.find(seats, seatId);
    return seat?.status === "active" && seat.role === role;
  };
  if (invite.singleUse && !holds(invite.issuedBy, "gm")) return true;
  return invite.seatId !== null && !holds(invite.seatId, invite.role);
}

export function inviteUsed(): Refusal {
  return new Refusal("invite-used", {}, "forbidden");
}
