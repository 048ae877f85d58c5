import type { Server } from "node:http";
import { markEveryoneAway } from "@/db/queries/presence";
import type { Foundation } from "@/server/foundation";
import { Live } from "@/server/live/live";
import { Peers } from "@/server/table/peers";
import { Tables } from "@/server/table/tables";
import type { Auth } from "./people-services";

const POLL_MS = 3_000;

export interface EngineServices {
  readonly tables: Tables;
  readonly live: Live;
  /** Finishes the commands under way, then lets the sockets go. */
  readonly stopEngine: () => Promise<void>;
}

export async function createEngine(services: Foundation & { auth: Auth }): Promise<EngineServices> {
  const { database, log } = services;
  const peers = new Peers(database, log);
  const tables = new Tables(services, peers);
  const live = new Live({ ...services, tables }, peers);

  const poll = (): void => {
    tables.poll().catch((err: unknown) => log.warn({ err }, "could not look for new commits"));
  };
  await peers.listen(poll);
  if (!peers.possible) await markEveryoneAway(database.db);
  const backstop = setInterval(poll, POLL_MS).unref();

  const stopEngine = async (): Promise<void> => {
    clearInterval(backstop);
    await tables.drained();
    await live.close();
    await peers.flush();
  };
  return { tables, live, stopEngine };
}

export function attachEngine({ live }: EngineServices, server: Server): void {
  live.attach(server);
}

export function closeEngine({ stopEngine }: EngineServices): Promise<void> {
  return stopEngine();
}
