import { asc, eq, inArray, isNotNull, sql } from "drizzle-orm";
import type { Db } from "../database";
import { accounts } from "../schema/people";

export type AccountRow = typeof accounts.$inferSelect;
export type NewAccount = typeof accounts.$inferInsert;
export type Rank = AccountRow["rank"];

export const ACCOUNTS_CHANNEL = "shirma_accounts";
const ENDED_SESSIONS_KEPT = 100;

export async function findAccount(db: Db, id: string): Promise<AccountRow | undefined> {
  const [row] = await db.select().from(accounts).where(eq(accounts.id, id));
  return row;
}

export async function findAccountByLogin(db: Db, login: string): Promise<AccountRow | undefined> {
  const [row] = await db.select().from(accounts).where(eq(accounts.login, login));
  return row;
}

export async function listLogins(db: Db): Promise<Pick<AccountRow, "login" | "name" | "rank">[]> {
  return db
    .select({ login: accounts.login, name: accounts.name, rank: accounts.rank })
    .from(accounts)
    .where(isNotNull(accounts.login))
    .orderBy(asc(accounts.createdAt));
}

export async function hasOwner(db: Db): Promise<boolean> {
  return (await db.$count(accounts, eq(accounts.rank, "owner"))) > 0;
}

export async function findAccounts(db: Db, ids: readonly string[]): Promise<AccountRow[]> {
  return db.select().from(accounts).where(inArray(accounts.id, ids));
}

/** Gives nothing when the login, or the owner's place, is taken. */
export async function insertAccount(db: Db, account: NewAccount): Promise<AccountRow | undefined> {
  const [row] = await db.insert(accounts).values(account).onConflictDoNothing().returning();
  return row;
}

export async function updateAccount(
  db: Db,
  id: string,
  change: Partial<Pick<AccountRow, "name" | "rank" | "login" | "passwordHash">>,
): Promise<void> {
  await db.update(accounts).set(change).where(eq(accounts.id, id));
}

/** False when another account has the login. */
export async function giveLogin(
  db: Db,
  id: string,
  login: string,
  passwordHash: string,
): Promise<boolean> {
  try {
    await updateAccount(db, id, { login, passwordHash });
    return true;
  } catch (error) {
    if (await findAccountByLogin(db, login)) return false;
    throw error;
  }
}

export async function raiseSessionVersion(
  db: Db,
  id: string,
  keptSession: string | null,
): Promise<void> {
  await db
    .update(accounts)
    .set({ sessionVersion: sql`${accounts.sessionVersion} + 1`, keptSession })
    .where(eq(accounts.id, id));
}

export async function endSession(db: Db, id: string, sessionId: string): Promise<void> {
  const ended = sql`array_prepend(${sessionId}::text, ${accounts.endedSessions})`;
  await db
    .update(accounts)
    .set({ endedSessions: sql`(${ended})[1:${ENDED_SESSIONS_KEPT}::int]` })
    .where(eq(accounts.id, id));
}

export async function deleteAccount(db: Db, id: string): Promise<void> {
  await db.delete(accounts).where(eq(accounts.id, id));
}

/** Tells every process to forget what it remembers of this account. */
export async function announceAccountChange(db: Db, id: string): Promise<void> {
  await db.execute(sql`select pg_notify(${ACCOUNTS_CHANNEL}, ${id})`);
}
