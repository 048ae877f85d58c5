import { giveLogin } from "@/db/queries/accounts";
import { refuse } from "@/rules/core/refusal";
import type { Account } from "@/server/auth/account";
import { hashPassword } from "@/server/auth/password";
import { replacePassword, revokeSessions } from "@/server/auth/password-reset";
import { issueToken } from "@/server/auth/tokens";
import type { Services } from "@/server/services";
import { checkedPassword, cleanLogin } from "./fields";
import { loginTaken } from "./registration";

/** The caller's own cookie is void too. It signs back in with this, by the `device` provider. */
export interface WayBack {
  readonly token: string;
}

export async function addPassword(
  services: Services,
  account: Account,
  form: { login: string; password: string },
): Promise<void> {
  if (account.login !== null) refuse("password-exists", {}, "conflict");
  const login = cleanLogin(form.login);
  const passwordHash = await hashPassword(checkedPassword(form.password));
  if (!(await giveLogin(services.database.db, account.id, login, passwordHash))) {
    throw loginTaken(login);
  }
  await services.sessions.changed(account.id);
}

export async function changePassword(
  services: Services,
  account: Account,
  form: { current: string; password: string },
  address: string,
): Promise<WayBack> {
  if (account.login === null) refuse("password-needed", {}, "conflict");
  const password = checkedPassword(form.password);
  await services.signIn.withPassword(account.login, form.current, address);
  await replacePassword(services.database.db, account.id, password);
  return signedOut(services, account);
}

export async function signOutEverywhere(services: Services, account: Account): Promise<WayBack> {
  await services.database.db.transaction((tx) => revokeSessions(tx, account.id));
  return signedOut(services, account);
}

async function signedOut(services: Services, account: Account): Promise<WayBack> {
  await services.sessions.changed(account.id);
  const { token } = await issueToken(services.database.db, "device", account.id);
  return { token };
}
