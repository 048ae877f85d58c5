import { afterAll, beforeAll, expect, test } from "vitest";
import { Client } from "../support/client";
import { queryPostgres } from "../support/postgres";
import { openTable, PASSWORD, registerGm } from "../support/seats";
import { DATABASES, startServer } from "../support/server";
import { until } from "../support/until";

let server;
beforeAll(async () => {
  server = await startServer({ env: { RATE_LIMITS: "on", TRUST_PROXY: "on" } });
}, 120_000);
afterAll(() => server.kill());

async function signIn(address, login, password) {
  const client = new Client(server);
  const { csrfToken } = await (await client.fetch("/api/auth/csrf")).json();
  const response = await client.fetch("/api/auth/callback/password", {
    method: "POST",
    headers: { "x-forwarded-for": address },
    body: new URLSearchParams({ login, password, csrfToken, json: "true" }),
  });
  const error = new URL((await response.json()).url).searchParams.get("error");
  return error ? JSON.parse(error).code : "signed in";
}

test("ten failures lock one login from one address, and successes do not count", async () => {
  await registerGm(server, { login: "marina" });
  expect(await signIn("203.0.113.1", "marina", PASSWORD)).toBe("signed in");
  const guesses = await Promise.all(
    Array.from({ length: 12 }, () => signIn("203.0.113.1", "Marina", "a guess")),
  );
  expect(guesses.filter((code) => code === "wrong-password")).toHaveLength(10);
  expect(await signIn("203.0.113.1", "marina", PASSWORD)).toBe("too-many-sign-ins");
  expect(await signIn("203.0.113.1", "other", "a guess")).toBe("wrong-password");
  expect(await signIn("203.0.113.2", "marina", PASSWORD)).toBe("signed in");
});

test.runIf(DATABASES.includes("postgres"))(
  "the database holds no password and no sign-in token",
  async () => {
    const { token } = await (await registerGm(server)).api.account.linkDevice.mutate();
    const tables = ["accounts", "sign_in_tokens"].map((name) =>
      queryPostgres(server.env.DATABASE_URL, `select * from ${name}`),
    );
    const stored = JSON.stringify(await Promise.all(tables));
    expect(stored).toContain("scrypt$");
    expect(stored).toContain("device");
    for (const secret of [PASSWORD, token, server.ownerPath.split("/").at(-1)])
      expect(stored).not.toContain(secret);
  },
);

test.runIf(DATABASES.includes("postgres"))(
  "a second process honours the cookie, and its revocation",
  async () => {
    const second = await startServer({ env: { DATABASE_URL: server.env.DATABASE_URL } });
    try {
      const gm = await openTable(server);
      const feed = await gm.on(second).connect();
      await gm.api.account.signOutEverywhere.mutate();
      await until("the other process closes the socket", () => !feed.socket.connected);
      expect(await gm.on(second).api.account.me.query()).toBeNull();
    } finally {
      await second.kill();
    }
  },
  60_000,
);
