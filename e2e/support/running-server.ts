import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { closeFollowers } from "./follower";
import { startServer, type ServerOptions, type TestServer } from "./server";

/** One server for a file or a `describe`. A test fails if it made the server log an error. */
export function runningServer(options: ServerOptions = {}): () => TestServer {
  let server: TestServer | undefined;
  let errorsSeen = 0;
  beforeAll(async () => {
    server = await startServer(options);
  });
  afterEach(() => {
    closeFollowers();
    const errors = server?.errors.slice(errorsSeen) ?? [];
    errorsSeen += errors.length;
    expect(errors).toEqual([]);
  });
  afterAll(() => server?.kill());
  return () => {
    if (!server) throw new Error("The server has not started");
    return server;
  };
}
