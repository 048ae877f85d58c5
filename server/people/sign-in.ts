import { randomUUID } from "node:crypto";
import { RateLimiterMemory } from "rate-limiter-flexible";
import type { Db } from "@/db/database";
import { findAccount, findAccountByLogin, insertAccount } from "@/db/queries/accounts";
import { findSignInToken, spendSignInToken } from "@/db/queries/sign-in-tokens";
import { refuse } from "@/rules/core/refusal";
import { normalLogin, toAccount, type Account } from "@/server/auth/account";
import { passwordMatches } from "@/server/auth/password";
import { hashToken, linkSpent } from "@/server/auth/tokens";
import type { Foundation } from "@/server/foundation";
import type { Tables } from "@/server/table/tables";
import { cleanName, isLogin } from "./fields";
import { previewInvite } from "./joining";
import { knockTarget, type Door } from "./knocks";
import { FAILED_SIGN_INS_A_MINUTE } from "./limits";

/** The three ways in, behind next-auth's providers. Each gives the account or throws a refusal. */
export interface SignIn {
  withPassword(login: string, password: string, address: string): Promise<Account>;
  asGuest(name: string, door: Door): Promise<Account>;
  withDeviceLink(token: string): Promise<Account>;
}

export async function deviceLinkAccount(db: Db, token: string): Promise<Account> {
  const link = await findSignInToken(db, hashToken(token));
  const row = link?.purpose === "device" && link.issuedBy && (await findAccount(db, link.issuedBy));
  if (!row) throw linkSpent();
  return toAccount(row);
}

export function createSignIn(services: Foundation & { tables: Tables }): SignIn {
  const {
    config,
    database: { db },
  } = services;
  const failures = new RateLimiterMemory({ points: FAILED_SIGN_INS_A_MINUTE, duration: 60 });

  return {
    async withPassword(typedLogin, password, address) {
      const login = normalLogin(typedLogin);
      const key = hashToken(`${address} ${login}`);
      // Counted before the slow check and given back on success, so parallel guesses gain nothing.
      if (config.rateLimits) {
        await failures.consume(key).catch(() => {
          refuse("too-many-sign-ins", { limit: FAILED_SIGN_INS_A_MINUTE }, "too-fast");
        });
      }
      const row = isLogin(login) ? await findAccountByLogin(db, login) : undefined;
      if (
        !(await passwordMatches(password, row?.passwordHash ?? null, services.passwordCost)) ||
        !row
      ) {
        refuse("wrong-password", {}, "forbidden");
      }
      if (config.rateLimits) await failures.reward(key);
      return toAccount(row);
    },

    async asGuest(name, door) {
      if ("token" in door) await previewInvite(services, door.token, null);
      else await knockTarget(services, door, null);
      const row = await insertAccount(db, {
        id: randomUUID(),
        name: cleanName(name),
        rank: "player",
      });
      if (!row) throw new Error("The guest's account was not stored");
      return toAccount(row);
    },

    async withDeviceLink(token) {
      const account = await deviceLinkAccount(db, token);
      if (!(await spendSignInToken(db, hashToken(token)))) throw linkSpent();
      return account;
    },
  };
}
