import { randomUUID } from "node:crypto";
import type { Db } from "@/db/database";
import { findAccountByLogin, hasOwner, insertAccount, updateAccount } from "@/db/queries/accounts";
import { deleteTokensFor, findSignInToken, spendSignInToken } from "@/db/queries/sign-in-tokens";
import { Refusal, refuse } from "@/rules/core/refusal";
import { toAccount, type Account } from "@/server/auth/account";
import { hashPassword } from "@/server/auth/password";
import { hashToken, linkSpent } from "@/server/auth/tokens";
import type { Config } from "@/server/config";
import type { Services } from "@/server/services";
import { checkedPassword, cleanLogin, cleanName } from "./fields";

export type OfferedRank = "owner" | "gm";

export interface Registration {
  readonly login: string;
  readonly password: string;
  readonly name: string;
  readonly token?: string;
}

export function mayCreateCampaigns(config: Config, account: Account): boolean {
  return account.rank !== "player" || (config.signup === "open" && account.login !== null);
}

/** The rank that this link gives, or that anyone gets with no link. */
export async function offeredRank(services: Services, token?: string): Promise<OfferedRank> {
  if (!token) {
    if (services.config.signup === "open") return "gm";
    refuse("signup-closed", {}, "forbidden");
  }
  const { db } = services.database;
  const purpose = (await findSignInToken(db, hashToken(token)))?.purpose;
  if (purpose === "gm" || (purpose === "owner" && !(await hasOwner(db)))) return purpose;
  throw linkSpent();
}

export async function register(services: Services, form: Registration): Promise<Account> {
  const rank = await offeredRank(services, form.token);
  const name = cleanName(form.name);
  const login = cleanLogin(form.login);
  const passwordHash = await hashPassword(checkedPassword(form.password), services.passwordCost);

  // One transaction, so that a taken login does not use the link up.
  return services.database.db.transaction(async (tx) => {
    if (form.token) await spend(tx, form.token, rank);
    const row = await insertAccount(tx, { id: randomUUID(), name, rank, login, passwordHash });
    if (row) return toAccount(row);
    throw (await findAccountByLogin(tx, login)) ? loginTaken(login) : linkSpent();
  });
}

/** Lets someone who already plays here use a registration link, and keep their seats. */
export async function promote(services: Services, account: Account, token: string): Promise<void> {
  const rank = await offeredRank(services, token);
  if (account.login === null) refuse("password-needed", {}, "conflict");
  if (account.rank === "owner" || account.rank === rank) {
    refuse("already-gm", {}, "conflict");
  }
  await services.database.db.transaction(async (tx) => {
    await spend(tx, token, rank);
    await updateAccount(tx, account.id, { rank });
  });
  await services.sessions.changed(account.id);
}

async function spend(db: Db, token: string, rank: OfferedRank): Promise<void> {
  if (!(await spendSignInToken(db, hashToken(token)))) throw linkSpent();
  // Each start printed a link of its own.
  if (rank === "owner") await deleteTokensFor(db, "owner");
}

export function loginTaken(login: string): Refusal {
  return new Refusal("login-taken", { login }, "conflict");
}
