import { randomBytes } from "node:crypto";
import { LRUCache } from "lru-cache";
import type { Database } from "@/db/database";
import {
  ACCOUNTS_CHANNEL,
  announceAccountChange,
  findAccount,
  sessionVersions,
} from "@/db/queries/accounts";
import { settleSecret } from "@/db/queries/secrets";
import { toAccount, type Account } from "./account";
import { claimsReader } from "./session-cookie";

/** NOTIFY carries changes at once. This bounds the harm of one that was lost. */
const BACKSTOP_MS = 60_000;

export interface Sessions {
  /** What next-auth encrypts its cookies with. */
  readonly secret: string;
  /** Who sent this Cookie header. A known cookie costs no query and no decryption. */
  accountOf(cookieHeader: string | undefined): Promise<Account | null>;
  /** Calls back once, when any process signs the account out or deletes it. Returns a cancel. */
  watch(account: Account, onSignedOut: () => void): () => void;
  /** To be called after every write to an account. */
  changed(accountId: string): Promise<void>;
  close(): void;
}

interface Watcher {
  readonly account: Account;
  readonly onSignedOut: () => void;
}

export async function openSessions(
  database: Database,
  configuredSecret: string | undefined,
): Promise<Sessions> {
  const { db } = database;
  const secret =
    configuredSecret ?? (await settleSecret(db, "auth", randomBytes(32).toString("base64url")));
  const claimsOf = claimsReader(secret);
  const known = new LRUCache<string, Account>({ max: 10_000, ttl: BACKSTOP_MS });
  const watchers = new Set<Watcher>();
  let changesSeen = 0;

  async function load(id: string): Promise<Account | null> {
    const changesBefore = changesSeen;
    const row = await findAccount(db, id);
    if (!row) return null;
    const account = toAccount(row);
    // A row read while a change was under way may already be stale.
    if (changesSeen === changesBefore) known.set(id, account);
    return account;
  }

  async function review(suspects: Watcher[]): Promise<void> {
    if (suspects.length === 0) return;
    const ids = new Set(suspects.map(({ account }) => account.id));
    const versions = await sessionVersions(db, [...ids]);
    for (const watcher of suspects) {
      const signedOut = versions.get(watcher.account.id) !== watcher.account.sessionVersion;
      if (signedOut && watchers.delete(watcher)) watcher.onSignedOut();
    }
  }

  /** With the database down there is nothing to learn; the next round asks again. */
  function reviewInBackground(suspects: Watcher[]): void {
    review(suspects).catch(() => undefined);
  }

  function forget(id: string): Watcher[] {
    changesSeen += 1;
    known.delete(id);
    return [...watchers].filter(({ account }) => account.id === id);
  }

  function forgetAll(): void {
    changesSeen += 1;
    known.clear();
    reviewInBackground([...watchers]);
  }

  await database.listen(ACCOUNTS_CHANNEL, (id) => reviewInBackground(forget(id)), forgetAll);
  const backstop = setInterval(() => reviewInBackground([...watchers]), BACKSTOP_MS).unref();

  return {
    secret,

    async accountOf(cookieHeader) {
      const claims = await claimsOf(cookieHeader);
      if (!claims) return null;
      const cached = known.get(claims.sub);
      const fresh = cached && cached.sessionVersion >= claims.version;
      const account = fresh ? cached : await load(claims.sub);
      return account?.sessionVersion === claims.version ? account : null;
    },

    watch(account, onSignedOut) {
      const watcher = { account, onSignedOut };
      watchers.add(watcher);
      // The account may have been signed out since the caller read it.
      if (known.get(account.id) !== account) reviewInBackground([watcher]);
      return () => void watchers.delete(watcher);
    },

    async changed(accountId) {
      await review(forget(accountId));
      await announceAccountChange(db, accountId);
    },

    close: () => clearInterval(backstop),
  };
}
