import { randomBytes } from "node:crypto";
import type { Db } from "@/db/database";
import {
  announceAccountChange,
  findAccountByLogin,
  raiseSessionVersion,
  updateAccount,
} from "@/db/queries/accounts";
import { revokeInvitesOf } from "@/db/queries/invites";
import { deleteChannelsBut } from "@/db/queries/notice-channels";
import { deleteTokensIssuedBy } from "@/db/queries/sign-in-tokens";
import { normalLogin } from "./account";
import { hashPassword, PASSWORD_COST } from "./password";

/**
 * Voids the account's cookies but the kept one, and the links and notices that whoever held one
 * could have set up. Says how many invites were among them.
 */
export async function revokeSessions(
  db: Db,
  accountId: string,
  keptSession: string | null,
): Promise<number> {
  await raiseSessionVersion(db, accountId, keptSession);
  await deleteTokensIssuedBy(db, accountId);
  await deleteChannelsBut(db, accountId, keptSession);
  return revokeInvitesOf(db, accountId);
}

export async function replacePassword(
  db: Db,
  accountId: string,
  password: string,
  keptSession: string | null,
): Promise<number> {
  const passwordHash = await hashPassword(password, PASSWORD_COST);
  return db.transaction(async (tx) => {
    await updateAccount(tx, accountId, { passwordHash });
    return revokeSessions(tx, accountId, keptSession);
  });
}

/** Gives the account a random password and returns it, or null if there is no such login. */
export async function resetPassword(db: Db, login: string): Promise<string | null> {
  const account = await findAccountByLogin(db, normalLogin(login));
  if (!account) return null;
  const password = randomBytes(8).toString("hex");
  await replacePassword(db, account.id, password, null);
  await announceAccountChange(db, account.id);
  return password;
}
