import { randomBytes } from "node:crypto";
import { LRUCache } from "lru-cache";
import type { Database } from "@/db/database";
import {
  ACCOUNTS_CHANNEL,
  announceAccountChange,
  endSession,
  findAccount,
  findAccounts,
  type AccountRow,
} from "@/db/queries/accounts";
import { deleteChannelsOfSession } from "@/db/queries/notice-channels";
import { settleSecret } from "@/db/queries/secrets";
import type { Account } from "./account";
import { SessionCookies, type Claims } from "./session-cookie";

/** NOTIFY carries changes at once. This bounds the harm of one that was lost. */
const BACKSTOP_MS = 60_000;

export interface Sessions {
  /** What next-auth encrypts its cookies with. */
  readonly secret: string;
  /** Who sent this Cookie header. A known cookie costs no query and no decryption. */
  accountOf(cookieHeader: string | undefined): Promise<Account | null>;
  /** The name under which next-auth is to keep this browser's session. */
  cookieName(cookieHeader: string | undefined, https: boolean): Promise<string>;
  /** Ends this browser's session, and with it the sockets of its other tabs. */
  signOut(cookieHeader: string | undefined): Promise<void>;
  /** Calls back once, when any process ends the session or deletes its account. Returns a cancel. */
  watch(account: Account, onSignedOut: () => void): () => void;
  /** To be called after every write to an account. */
  changed(accountId: string): Promise<void>;
  close(): void;
}

interface Watcher {
  readonly account: Account;
  readonly onSignedOut: () => void;
}

function honours(
  row: AccountRow | undefined,
  { sessionVersion, sessionId }: Pick<Account, "sessionVersion" | "sessionId">,
): row is AccountRow {
  if (!row || row.endedSessions.includes(sessionId)) return false;
  return row.sessionVersion === sessionVersion || row.keptSession === sessionId;
}

export async function openSessions(
  database: Database,
  configuredSecret: string | undefined,
): Promise<Sessions> {
  const { db } = database;
  const secret =
    configuredSecret ?? (await settleSecret(db, "auth", randomBytes(32).toString("base64url")));
  const serverId = await settleSecret(db, "server-id", randomBytes(4).toString("hex"));
  const cookies = new SessionCookies(secret, serverId);
  const known = new LRUCache<string, AccountRow>({ max: 10_000, ttl: BACKSTOP_MS });
  const watchers = new Set<Watcher>();
  let changesSeen = 0;

  async function load(id: string): Promise<AccountRow | undefined> {
    const changesBefore = changesSeen;
    const row = await findAccount(db, id);
    // A row read while a change was under way may already be stale.
    if (row && changesSeen === changesBefore) known.set(id, row);
    return row;
  }

  async function accountFor(claims: Claims): Promise<Account | null> {
    const { accountId: id, sessionVersion, sessionId } = claims;
    const cached = known.get(id);
    const row = cached && cached.sessionVersion >= sessionVersion ? cached : await load(id);
    if (!honours(row, claims)) return null;
    return { id, name: row.name, rank: row.rank, login: row.login, sessionVersion, sessionId };
  }

  async function review(suspects: Watcher[]): Promise<void> {
    if (suspects.length === 0) return;
    const ids = new Set(suspects.map(({ account }) => account.id));
    const rows = new Map((await findAccounts(db, [...ids])).map((row) => [row.id, row]));
    for (const watcher of suspects) {
      const signedOut = !honours(rows.get(watcher.account.id), watcher.account);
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

  async function changed(accountId: string): Promise<void> {
    await review(forget(accountId));
    await announceAccountChange(db, accountId);
  }

  await database.listen(ACCOUNTS_CHANNEL, (id) => reviewInBackground(forget(id)), forgetAll);
  const backstop = setInterval(() => reviewInBackground([...watchers]), BACKSTOP_MS).unref();

  return {
    secret,

    async accountOf(cookieHeader) {
      for (const claims of await cookies.claimsIn(cookieHeader)) {
        const account = await accountFor(claims);
        if (account) return account;
      }
      return null;
    },

    cookieName: (cookieHeader, https) =>
      cookies.nameFor(cookieHeader, https, async (id) => known.has(id) || Boolean(await load(id))),

    async signOut(cookieHeader) {
      for (const claims of await cookies.claimsIn(cookieHeader)) {
        if (!(await accountFor(claims))) continue;
        await endSession(db, claims.accountId, claims.sessionId);
        await deleteChannelsOfSession(db, claims.accountId, claims.sessionId);
        await changed(claims.accountId);
      }
    },

    watch(account, onSignedOut) {
      const watcher = { account, onSignedOut };
      watchers.add(watcher);
      // The account may have been signed out since the caller read it.
      if (!honours(known.get(account.id), account)) reviewInBackground([watcher]);
      return () => void watchers.delete(watcher);
    },

    changed,

    close: () => clearInterval(backstop),
  };
}
