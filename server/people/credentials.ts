import { findAccounts, giveLogin } from "@/db/queries/accounts";
import { listMemberships } from "@/db/queries/memberships";
import { refuse } from "@/rules/core/refusal";
import type { Account } from "@/server/auth/account";
import { hashPassword } from "@/server/auth/password";
import { replacePassword, revokeSessions } from "@/server/auth/password-reset";
import { issueToken } from "@/server/auth/tokens";
import type { Services } from "@/server/services";
import { checkedPassword, cleanLogin } from "./fields";
import { loginTaken } from "./registration";

interface Staying {
  /** Spares the caller's session, so that an answer that is lost cannot lock a guest out. */
  readonly stay: boolean;
}

export interface SignedOut {
  /** A caller that did not stay signs back in with this, by the `device` provider. */
  readonly token: string;
  /** How many unused links to a seat, or for a GM, went with the other sessions. */
  readonly voidedInvites: number;
}

export async function addPassword(
  services: Services,
  account: Account,
  form: { login: string; password: string },
): Promise<void> {
  if (account.login !== null) refuse("password-exists", {}, "conflict");
  const login = cleanLogin(form.login);
  const passwordHash = await hashPassword(checkedPassword(form.password), services.passwordCost);
  if (!(await giveLogin(services.database.db, account.id, login, passwordHash))) {
    throw loginTaken(login);
  }
  await services.sessions.changed(account.id);
}

export async function changePassword(
  services: Services,
  account: Account,
  form: Staying & { current: string; password: string },
  address: string,
): Promise<SignedOut> {
  if (account.login === null) refuse("password-needed", {}, "conflict");
  const password = checkedPassword(form.password);
  await services.signIn.withPassword(account.login, form.current, address);
  const kept = form.stay ? account.sessionId : null;
  const voided = await replacePassword(services.database.db, account.id, password, kept);
  return signedOut(services, account, voided);
}

export async function signOutEverywhere(
  services: Services,
  account: Account,
  { stay }: Staying,
): Promise<SignedOut> {
  const kept = stay ? account.sessionId : null;
  const voided = await services.database.db.transaction((tx) =>
    revokeSessions(tx, account.id, kept),
  );
  return signedOut(services, account, voided);
}

async function signedOut(
  services: Services,
  account: Account,
  voidedInvites: number,
): Promise<SignedOut> {
  await services.sessions.changed(account.id);
  await dropOtherBrowsers(services, account.id);
  const { token } = await issueToken(services.database.db, "device", account.id);
  return { token, voidedInvites };
}

/** To a player, a guest who was let in to their seat is one more of their devices. */
async function dropOtherBrowsers({ database, tables }: Services, accountId: string): Promise<void> {
  for (const { id, accountIds } of await listMemberships(database.db, accountId)) {
    const others = accountIds.filter((other) => other !== accountId);
    for (const other of await findAccounts(database.db, others)) {
      if (other.login === null)
        await tables.serve(id, { type: "seat.forget", accountId: other.id });
    }
  }
}
