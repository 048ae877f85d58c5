import { and, desc, eq, inArray, lte, type SQL, sql } from "drizzle-orm";
import type { Db } from "../database";
import { noticeChannels as channels, notices } from "../schema/notices";
import { fromNow } from "./from-now";

export type Channel = typeof channels.$inferSelect;
export type ChannelKind = Channel["kind"];
type Address = Pick<Channel, "kind" | "address">;

function at({ kind, address }: Address): SQL | undefined {
  return and(eq(channels.kind, kind), eq(channels.address, address));
}

/** The latest linked first. */
export function channelsOf(db: Db, accountId: string, kind: ChannelKind): Promise<Channel[]> {
  return db
    .select()
    .from(channels)
    .where(and(eq(channels.accountId, accountId), eq(channels.kind, kind)))
    .orderBy(desc(channels.linkedAt));
}

/** One chat may serve several accounts: a guest has one for each browser. */
export function channelsAt(db: Db, address: Address): Promise<Channel[]> {
  return db.select().from(channels).where(at(address));
}

/** Adds or renews a channel. The account keeps only its `most` latest of that kind. */
export async function saveChannel(
  db: Db,
  channel: typeof channels.$inferInsert,
  most: number,
): Promise<void> {
  const { accountId, kind, keys, sessionId, label } = channel;
  await db
    .insert(channels)
    .values(channel)
    .onConflictDoUpdate({
      target: [channels.address, channels.accountId],
      set: { keys, sessionId, label, linkedAt: sql`now()` },
    });
  const older = (await channelsOf(db, accountId, kind)).slice(most);
  await deleteChannels(db, older);
}

export async function deleteChannels(db: Db, gone: readonly Channel[]): Promise<void> {
  const ids = gone.map(({ id }) => id);
  if (ids.length > 0) await db.delete(channels).where(inArray(channels.id, ids));
}

/** All of an account's, except the browser of one session. */
export async function deleteChannelsBut(
  db: Db,
  accountId: string,
  kept: string | null,
): Promise<void> {
  const other = kept === null ? undefined : sql`${channels.sessionId} is distinct from ${kept}`;
  await db.delete(channels).where(and(eq(channels.accountId, accountId), other));
}

export async function deleteChannelsOfSession(
  db: Db,
  accountId: string,
  sessionId: string,
): Promise<void> {
  await db
    .delete(channels)
    .where(and(eq(channels.accountId, accountId), eq(channels.sessionId, sessionId)));
}

/** Takes channels that have a notice due. No other process gets them for `ms`, or until they are released. */
export function claimChannels(
  db: Db,
  kind: ChannelKind,
  most: number,
  ms: number,
): Promise<Channel[]> {
  const now = sql`now()`;
  const due = db.select({ id: notices.channelId }).from(notices).where(lte(notices.dueAt, now));
  const free = db
    .select({ id: channels.id })
    .from(channels)
    .where(and(eq(channels.kind, kind), lte(channels.busyUntil, now), inArray(channels.id, due)))
    .orderBy(channels.busyUntil)
    .limit(most)
    .for("update", { skipLocked: true });
  return db
    .update(channels)
    .set({ busyUntil: fromNow(ms) })
    .where(sql`${channels.id} = any(array${free})`)
    .returning();
}

export async function releaseChannel(
  db: Db,
  id: string,
  restMs: number,
  failures: number,
): Promise<void> {
  await db
    .update(channels)
    .set({ busyUntil: fromNow(restMs), failures })
    .where(eq(channels.id, id));
}

export async function markAnswered(db: Db, id: string): Promise<void> {
  await db.update(channels).set({ answeredAt: new Date() }).where(eq(channels.id, id));
}
