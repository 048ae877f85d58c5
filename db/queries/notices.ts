import { and, eq, inArray, isNotNull, lt, lte, notInArray, or, type SQL, sql } from "drizzle-orm";
import type { Db } from "../database";
import { noticeChannels, notices } from "../schema/notices";
import { fromNow } from "./from-now";
import type { Channel } from "./notice-channels";

export type Notice = typeof notices.$inferSelect;

/** What a commit asks for. It becomes one notice for each of the account's channels. */
export interface NewNotice extends Pick<Notice, "seatId" | "cause" | "subjectId"> {
  accountId: string;
}

export interface Addressed {
  notice: Notice;
  channel: Channel;
}

const MOST_DUE = 1_000;

function among(some: readonly Notice[]): SQL {
  return inArray(
    notices.id,
    some.map(({ id }) => id),
  );
}

/** Oldest first. */
export function dueNotices(db: Db, channelId: string): Promise<Notice[]> {
  return db
    .select()
    .from(notices)
    .where(and(eq(notices.channelId, channelId), lte(notices.dueAt, sql`now()`)))
    .orderBy(notices.raisedAt, notices.seq, notices.subjectId)
    .limit(MOST_DUE);
}

async function findWhere(db: Db, condition: SQL | undefined): Promise<Addressed | undefined> {
  const [found] = await db
    .select({ notice: notices, channel: noticeChannels })
    .from(notices)
    .innerJoin(noticeChannels, eq(noticeChannels.id, notices.channelId))
    .where(condition);
  return found;
}

export function findNotice(db: Db, id: string): Promise<Addressed | undefined> {
  return findWhere(db, eq(notices.id, id));
}

export function findMessage(
  db: Db,
  address: string,
  messageId: string,
): Promise<Addressed | undefined> {
  return findWhere(db, and(eq(noticeChannels.address, address), eq(notices.messageId, messageId)));
}

export async function postponeNotices(
  db: Db,
  some: readonly Notice[],
  ms: number,
  held: boolean,
): Promise<void> {
  await db
    .update(notices)
    .set({ dueAt: fromNow(ms), held })
    .where(among(some));
}

/** Has an account's postponed notices looked at again. */
export async function hastenNotices(db: Db, accountId: string): Promise<void> {
  const { id } = noticeChannels;
  const own = db.select({ id }).from(noticeChannels).where(eq(noticeChannels.accountId, accountId));
  await db
    .update(notices)
    .set({ dueAt: sql`now()` })
    .where(and(isNotNull(notices.dueAt), inArray(notices.channelId, own)));
}

/** An earlier notice of the same thing that was still held back would now be a repeat, and goes. */
export async function markSent(
  db: Db,
  some: readonly Notice[],
  messageId: string | null,
): Promise<void> {
  await db.update(notices).set({ dueAt: null, messageId }).where(among(some));
  const last = some.at(-1);
  if (!last) return;
  const { channelId, campaignId, subjectId, seq } = last;
  await db
    .delete(notices)
    .where(
      and(
        eq(notices.channelId, channelId),
        eq(notices.campaignId, campaignId),
        eq(notices.subjectId, subjectId),
        lt(notices.seq, seq),
        isNotNull(notices.dueAt),
      ),
    );
}

export async function deleteNotices(db: Db, some: readonly Notice[]): Promise<void> {
  await db.delete(notices).where(among(some));
}

/** Forgets those that are older than `ms`, or whose channel is gone. */
export async function pruneNotices(db: Db, ms: number): Promise<void> {
  const channels = db.select({ id: noticeChannels.id }).from(noticeChannels);
  await db
    .delete(notices)
    .where(or(lt(notices.raisedAt, fromNow(-ms)), notInArray(notices.channelId, channels)));
}
