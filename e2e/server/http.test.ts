import { once } from "node:events";
import { request } from "node:http";
import { text } from "node:stream/consumers";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { Client, refusalOf } from "../support/client";
import { Feed } from "../support/feed";
import { openTable, PASSWORD, type Seat } from "../support/seats";
import { startServer, type TestServer } from "../support/server";

const PUBLIC_URL = "https://games.example.test";
const PREVIEW = `/api/trpc/dice.preview?input=${encodeURIComponent('{"expression":"d6"}')}`;

let server: TestServer;
let gm: Seat;

beforeAll(async () => {
  server = await startServer({ shipped: true, env: { RATE_LIMITS: "on", PUBLIC_URL } });
  gm = await openTable(server);
});
afterAll(() => server.kill());

function post(path: string, body: string, headers: Record<string, string> = {}) {
  return gm.client.fetch(path, {
    method: "POST",
    body,
    headers: { "content-type": "application/json", ...headers },
  });
}

function say(words: string, headers?: Record<string, string>) {
  const command = { type: "chat.say", text: words };
  const input = { campaignId: gm.campaignId, key: crypto.randomUUID(), command };
  return post("/api/trpc/table.command", JSON.stringify(input), headers);
}

async function codeOf(response: Response) {
  return [response.status, (await response.json()).error.data.refusal.code];
}

describe("a request's Origin", () => {
  test.each(["https://elsewhere.test", "http://127.0.0.1:1", "null"])(
    "%s is refused",
    async (origin) => {
      const { seq } = await gm.snapshot();
      expect(await codeOf(await say("hello", { origin }))).toEqual([403, "foreign-origin"]);
      expect((await post("/api/auth/signout", "{}", { origin })).status).toBe(403);
      const feed = new Feed(gm.client, gm.campaignId, { origin });
      await expect(feed.opened()).rejects.toThrow();
      feed.close();
      expect((await gm.snapshot()).seq).toBe(seq);
    },
  );

  test("may be the server's own, the public one, or absent", async () => {
    for (const headers of [{ origin: server.url }, { origin: PUBLIC_URL }, undefined]) {
      expect((await say("hello", headers)).status).toBe(200);
    }
  });

  test("is not vouched for by a forwarded header", async () => {
    const headers = { origin: "https://elsewhere.test", "x-forwarded-host": "elsewhere.test" };
    expect((await say("hello", headers)).status).toBe(403);
  });
});

test("sign-in addresses ignore forwarded headers", async () => {
  const headers = { "x-forwarded-host": "elsewhere.test", "x-forwarded-proto": "https" };
  const providers = await (await gm.client.fetch("/api/auth/providers", { headers })).json();
  expect(providers.password.callbackUrl).toBe(`${server.url}/api/auth/callback/password`);
});

describe("a bad request gets a code and an English sentence, and no stack", () => {
  test("a field of the wrong type", async () => {
    const refusal = await refusalOf(gm.api.campaign.create.mutate({ name: 7, ruleset: "zone" }));
    expect(refusal).toMatchObject({ status: 400, code: "malformed", params: { field: "name" } });
    expect(refusal.message).toMatch(/“name” is not valid/);
  });

  test.each([
    ["broken JSON", "/api/trpc/table.command", "{", 400],
    ["an unknown procedure", "/api/trpc/table.flip", "{}", 404],
    ["a broken escape in the path", "/api/trpc/%E0%A4%A", "{}", 400],
  ])("%s", async (_, path, body, status) => {
    const response = await post(path, body);
    expect(await response.clone().text()).not.toContain("node_modules");
    expect(await codeOf(response)).toEqual([status, "bad-request"]);
  });

  test.each(["/api/trpc/table.command", "/api/auth/callback/password"])(
    "over 512 KB to %s",
    async (path) => {
      const response = await post(path, JSON.stringify({ text: "x".repeat(513 * 1024) }));
      expect(await codeOf(response)).toEqual([413, "request-too-large"]);
    },
  );
});

test("a stranger gets 20 calls a second, whatever address they claim, and a seat is not affected", async () => {
  const stranger = new Client(server);
  const batch = (address: number) =>
    stranger.fetch(`/api/trpc/${Array(11).fill("dice.preview").join()}?batch=1&input={}`, {
      headers: { "x-forwarded-for": `192.0.2.${address}` },
    });
  const answers = await Promise.all([1, 2, 3, 4, 5].map(batch));
  const refused = answers.findLast(({ status }) => status === 429);
  expect(refused && (await codeOf(refused))).toEqual([429, "too-many-calls"]);
  expect((await gm.client.fetch(PREVIEW)).status).toBe(200);
  await expect
    .poll(async () => (await stranger.fetch(PREVIEW)).status, { timeout: 10_000, interval: 300 })
    .toBe(200);
});

test("an account gets 100 calls a second, and its commands are not affected", async () => {
  const busy = await openTable(server);
  // One call that counts as 101, so that the test does not depend on the machine's speed.
  const paths = Array(101).fill("account.me").join();
  const answer = await busy.client.fetch(`/api/trpc/${paths}?batch=1`);
  expect(await codeOf(answer)).toEqual([429, "too-many-own-calls"]);
  expect(await busy.command({ type: "chat.say", text: "Still here" })).toHaveProperty("seq");
  expect((await gm.client.fetch(PREVIEW)).status).toBe(200);
});

test("each page has a policy with a nonce of its own, which all of its scripts carry", async () => {
  const nonces = new Set<string | undefined>();
  for (const path of ["/", `/c/${gm.campaignId}`, "/no-such-page"]) {
    const response = await gm.client.fetch(path);
    const policy = response.headers.get("content-security-policy") ?? "";
    const nonce = /script-src 'nonce-([^']+)' 'strict-dynamic';/.exec(policy)?.[1];
    const scripts = (await response.text()).match(/<script[^>]*>/g) ?? [];
    expect(policy).toMatch(/default-src 'none'.*frame-ancestors 'none'/);
    expect(scripts.length).toBeGreaterThan(0);
    expect(scripts.filter((tag) => !tag.includes(`nonce="${nonce}"`))).toEqual([]);
    nonces.add(nonce);
  }
  expect(nonces.size).toBe(3);
});

test("SIGTERM lets a request that is under way finish, and the log holds no secrets", async () => {
  const { token } = await gm.api.invite.create.mutate({ campaignId: gm.campaignId });
  await gm.client.fetch(`/join/${token}`);
  const feed = await gm.connect();
  const command = { type: "chat.say", text: "last words" };
  const slow = request(`${server.url}/api/trpc/table.command`, {
    method: "POST",
    headers: {
      "content-type": "application/json",
      cookie: gm.client.cookie,
      expect: "100-continue",
    },
  });
  await once(slow, "continue");

  const stopped = server.stop("SIGTERM");
  await expect.poll(() => server.output, { timeout: 10_000 }).toContain('"msg":"stopping"');
  slow.end(JSON.stringify({ campaignId: gm.campaignId, key: "last", command }));
  const [response] = await once(slow, "response");
  expect(JSON.parse(await text(response)).result.data.seq).toBeGreaterThan(0);
  expect(await stopped).toBe(0);
  feed.close();

  await server.start();
  expect(JSON.stringify((await gm.snapshot()).entries)).toContain("last words");
  expect(server.errors).toEqual([]);
  for (const secret of [PASSWORD, token, "last words", ...gm.client.cookies.values()]) {
    expect(server.output).not.toContain(secret);
  }
});

describe("a request that cannot be read is the caller's fault", () => {
  test.each(["{", "null", '{"callbackUrl":7}'])("a sign-in with the body %s", async (body) => {
    const response = await post("/api/auth/callback/password", body);
    expect(await codeOf(response)).toEqual([400, "bad-request"]);
  });

  test("a sign-in that asks to go on to no address at all", async () => {
    const form = { "content-type": "application/x-www-form-urlencoded" };
    const response = await post(
      "/api/auth/callback/password",
      "json=true&callbackUrl=%25%25",
      form,
    );
    expect(response.status).toBeLessThan(500);
  });

  test("a page's address with a broken escape", async () => {
    expect(await codeOf(await gm.client.fetch("/join/%zz"))).toEqual([400, "bad-request"]);
  });

  test("a huge dice expression is told the limit", async () => {
    const expression = `${"1+".repeat(9_000)}1`;
    const refusal = await refusalOf(gm.api.dice.preview.query({ expression }));
    expect(refusal).toMatchObject({ code: "dice-too-long", params: { limit: 300 } });
  });
});
