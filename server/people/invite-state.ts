import type { Db } from "@/db/database";
import { findInvite, type InviteRow } from "@/db/queries/invites";
import { Refusal, refuse } from "@/rules/core/refusal";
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

export function inviteUsed(): Refusal {
  return new Refusal("invite-used", {}, "forbidden");
}
