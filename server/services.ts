import { markEveryoneAway } from "@/db/queries/presence";
import { openSessions, type Sessions } from "./auth/sessions";
import { Deadlines } from "./deadlines/deadlines";
import type { Foundation } from "./foundation";
import { Live } from "./live/live";
import { type Notices, startNotices } from "./notices/service";
import { createSignIn, type SignIn } from "./people/sign-in";
import { Share } from "./share/share";
import { startHistory } from "./table/history";
import { Peers } from "./table/peers";
import { Tables } from "./table/tables";

const POLL_MS = 3_000;

export interface Services extends Foundation {
  readonly sessions: Sessions;
  readonly signIn: SignIn;
  readonly tables: Tables;
  readonly live: Live;
  readonly notices: Notices;
  readonly share: Share;
  /** Finishes the commands under way, then lets the sockets go. */
  stop(): Promise<void>;
}

export async function startServices(foundation: Foundation): Promise<Services> {
  const { config, database, log } = foundation;
  const sessions = await openSessions(database, config.authSecret);
  await startHistory(database);
  const peers = new Peers(database, log);
  const tables = new Tables(foundation, peers, () => notices.wake());
  const live = new Live({ ...foundation, sessions, tables }, peers);
  const share = new Share(config);

  const poll = (): void => {
    tables.poll().catch((err: unknown) => log.warn({ err }, "could not look for new commits"));
  };
  await peers.listen(poll);
  if (!peers.possible) await markEveryoneAway(database.db);
  const notices: Notices = await startNotices({ ...foundation, tables, share });
  const backstop = setInterval(poll, POLL_MS).unref();
  const deadlines = new Deadlines(foundation, tables);
  deadlines.start();

  return {
    ...foundation,
    sessions,
    signIn: createSignIn({ ...foundation, tables }),
    tables,
    live,
    notices,
    share,
    async stop() {
      clearInterval(backstop);
      live.commands.stop();
      await Promise.all([deadlines.stop(), notices.stop()]);
      await tables.drained();
      await live.close();
      await share.stop();
      await peers.flush();
      sessions.close();
    },
  };
}
