import { and, eq, gt, lte } from "drizzle-orm";
import type { Db } from "../database";
import { signInTokens } from "../schema/people";

export type SignInTokenRow = typeof signInTokens.$inferSelect;
export type TokenPurpose = SignInTokenRow["purpose"];

export async function insertSignInToken(db: Db, token: SignInTokenRow): Promise<void> {
  await db.delete(signInTokens).where(lte(signInTokens.expiresAt, new Date()));
  await db.insert(signInTokens).values(token);
}

export async function findSignInToken(db: Db, hash: string): Promise<SignInTokenRow | undefined> {
  const [row] = await db
    .select()
    .from(signInTokens)
    .where(and(eq(signInTokens.hash, hash), gt(signInTokens.expiresAt, new Date())));
  return row;
}

/** Of two callers who race for one token, one gets it. */
export async function spendSignInToken(db: Db, hash: string): Promise<boolean> {
  const rows = await db.delete(signInTokens).where(eq(signInTokens.hash, hash)).returning();
  return rows.length > 0;
}

export async function deleteTokensIssuedBy(db: Db, accountId: string): Promise<void> {
  await db.delete(signInTokens).where(eq(signInTokens.issuedBy, accountId));
}

export async function deleteTokensFor(db: Db, purpose: TokenPurpose): Promise<void> {
  await db.delete(signInTokens).where(eq(signInTokens.purpose, purpose));
}
