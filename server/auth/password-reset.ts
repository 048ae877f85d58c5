import { randomBytes } from "node:crypto";
import type { Db } from "@/db/database";
import {
  announceAccountChange,
  findAccountByLogin,
  raiseSessionVersion,
  updateAccount,
} from "@/db/queries/accounts";
import { revokeInvitesOf } from "@/db/queries/invites";
import { deleteTokensIssuedBy } from "@/db/queries/sign-in-tokens";
import { normalLogin } from "./account";
import { hashPassword } from "./password";

/** Voids the account's cookies, and the links that whoever held one could have made. */
export async function revokeSessions(db: Db, accountId: string): Promise<void> {
  await raiseSessionVersion(db, accountId);
  await deleteTokensIssuedBy(db, accountId);
  await revokeInvitesOf(db, accountId);
}

export async function replacePassword(db: Db, accountId: string, password: string): Promise<void> {
  const passwordHash = await hashPassword(password);
  await db.transaction(async (tx) => {
    await updateAccount(tx, accountId, { passwordHash });
    await revokeSessions(tx, accountId);
  });
}

/** Gives the account a random password and returns it, or null if there is no such login. */
export async function resetPassword(db: Db, login: string): Promise<string | null> {
  const account = await findAccountByLogin(db, normalLogin(login));
  if (!account) return null;
  const password = randomBytes(8).toString("hex");
  await replacePassword(db, account.id, password);
  await announceAccountChange(db, account.id);
  return password;
}
