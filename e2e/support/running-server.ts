import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { closeFollowers } from "./follower";
import { type ServerOptions, startServer, type TestServer, USUAL_DATABASE } from "./server";

const shared = new Map<string, Promise<TestServer>>();

/** A worker's files share the plain servers, each of which ends with the worker. */
async function serverFor(options: ServerOptions): Promise<TestServer> {
  if (!isPlain(options)) return startServer(options);
  const database = options.database ?? USUAL_DATABASE;
  const earlier = await shared.get(database);
  if (earlier?.running) return earlier;
  const starting = startServer(options);
  shared.set(database, starting);
  return starting;
}

function isPlain({ env, shipped }: ServerOptions): boolean {
  return env === undefined && !shipped;
}

/** A server for a file or a `describe`. A test fails if it made the server log an error. */
export function runningServer(options: ServerOptions = {}): () => TestServer {
  let server: TestServer | undefined;
  let errorsSeen = 0;
  beforeAll(async () => {
    server = await serverFor(options);
    errorsSeen = server.errors.length;
  });
  afterEach(() => {
    closeFollowers();
    const errors = server?.errors.slice(errorsSeen) ?? [];
    errorsSeen += errors.length;
    expect(errors).toEqual([]);
  });
  afterAll(async () => {
    if (!isPlain(options)) await server?.kill();
    else if (server?.running) await server.dice.clear();
  });
  return () => {
    if (!server) throw new Error("The server has not started");
    return server;
  };
}
