import { describe, expect, test } from "vitest";
import { DATABASES, startServer } from "../support/server";

describe.each(DATABASES)("on the %s database", (database) => {
  test("starts", async () => {
    const server = await startServer({ database, shipped: true });
    expect((await fetch(`${server.url}/api/health`)).status).toBe(200);
    expect(await server.stop()).toBe(0);
  });
});
