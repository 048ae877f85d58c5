import { and, arrayContains, desc, eq, exists, gt, isNull, or, type SQL } from "drizzle-orm";
import type { Db } from "../database";
import { members } from "../schema/campaign";
import { invites } from "../schema/invites";

export type InviteRow = typeof invites.$inferSelect;

export async function insertInvite(
  db: Db,
  invite: typeof invites.$inferInsert,
): Promise<InviteRow> {
  const [row] = await db.insert(invites).values(invite).returning();
  if (!row) throw new Error("The invite was not stored");
  return row;
}

export async function findInvite(db: Db, token: string): Promise<InviteRow | undefined> {
  const [row] = await db.select().from(invites).where(eq(invites.token, token));
  return row;
}

function isOpen(): SQL | undefined {
  const unexpired = or(isNull(invites.expiresAt), gt(invites.expiresAt, new Date()));
  return and(isNull(invites.revokedAt), unexpired);
}

/** Whether the campaign ever had a link for more than one person, open or not. */
export async function hadGroupInvite(db: Db, campaignId: string): Promise<boolean> {
  const forGroup = and(eq(invites.campaignId, campaignId), eq(invites.singleUse, false));
  return (await db.$count(invites, forGroup)) > 0;
}

export async function listOpenInvites(db: Db, campaignId: string): Promise<InviteRow[]> {
  return db
    .select()
    .from(invites)
    .where(and(eq(invites.campaignId, campaignId), isOpen()))
    .orderBy(desc(invites.createdAt));
}

/** Gives a single-use invite to the first account that asks, and to that account ever after. */
export async function claimInvite(db: Db, id: string, accountId: string): Promise<boolean> {
  const rows = await db
    .update(invites)
    .set({ usedBy: accountId })
    .where(and(eq(invites.id, id), or(isNull(invites.usedBy), eq(invites.usedBy, accountId))))
    .returning({ id: invites.id });
  return rows.length > 0;
}

export async function releaseInvite(db: Db, id: string): Promise<void> {
  await db.update(invites).set({ usedBy: null }).where(eq(invites.id, id));
}

export async function revokeInvite(db: Db, campaignId: string, id: string): Promise<void> {
  await revokeWhere(db, campaignId, eq(invites.id, id));
}

export async function revokeSeatInvites(db: Db, campaignId: string, seatId: string): Promise<void> {
  await revokeWhere(db, campaignId, eq(invites.seatId, seatId));
}

/** The unused single-use invites that any of the account's seats made. Says how many. */
export async function revokeInvitesOf(db: Db, accountId: string): Promise<number> {
  const theirSeat = and(
    arrayContains(members.accountIds, [accountId]),
    eq(members.campaignId, invites.campaignId),
    eq(members.seatId, invites.issuedBy),
  );
  const theirs = exists(db.select().from(members).where(theirSeat));
  const revoked = await db
    .update(invites)
    .set({ revokedAt: new Date() })
    .where(and(eq(invites.singleUse, true), isNull(invites.usedBy), isOpen(), theirs))
    .returning({ id: invites.id });
  return revoked.length;
}

async function revokeWhere(db: Db, campaignId: string, which: SQL): Promise<void> {
  await db
    .update(invites)
    .set({ revokedAt: new Date() })
    .where(and(eq(invites.campaignId, campaignId), isNull(invites.revokedAt), which));
}
