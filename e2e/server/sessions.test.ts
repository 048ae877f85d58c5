import { encode } from "next-auth/jwt";
import { expect, onTestFinished, test } from "vitest";
import { Client } from "../support/client";
import { runningServer } from "../support/running-server";
import { openTable, PASSWORD, registerGm } from "../support/seats";
import { startServer } from "../support/server";
import { until } from "../support/until";

const USUAL = "next-auth.session-token";
const env = { AUTH_SECRET: "one key for both of the servers" };
const server = runningServer({ env });
const me = (client) => client.api.account.me.query();
const copyOf = (client) => new Client(client.server, new Map(client.cookies));

async function signOut(client) {
  const { csrfToken } = await (await client.fetch("/api/auth/csrf")).json();
  const body = new URLSearchParams({ csrfToken, json: "true" });
  await (await client.fetch("/api/auth/signout", { method: "POST", body })).text();
}

async function linkedDevice(client, device = new Client(server())) {
  await device.signIn("device", await client.api.account.linkDevice.mutate());
  return device;
}

test("signing out closes the sockets of that browser's other tabs, and no other device's", async () => {
  const gm = await openTable(server());
  const vera = await gm.seatGuest("Vera");
  const laptop = await linkedDevice(vera.client);
  const tab = await vera.connect();
  const before = copyOf(vera.client);
  await (await vera.client.fetch("/api/auth/session")).text();
  expect(vera.client.cookies.get(USUAL)).not.toBe(before.cookies.get(USUAL));

  await signOut(vera.client);
  await gm.command({ type: "chat.say", text: "Behind you", audience: [vera.seatId] });
  await until("the socket closes", () => !tab.socket.connected);
  expect(tab.events.at(-1)).toEqual({ name: "door", payload: { reason: "signed-out" } });
  expect(JSON.stringify(tab.events)).not.toContain("Behind you");
  expect(await me(before)).toBeNull();
  expect(await me(laptop)).toMatchObject({ name: "Vera" });
});

test("a cookie of the first release is honoured, renewed and signed out", async () => {
  const { id } = await me(await registerGm(server()));
  const token = await encode({ token: { sub: id, version: 1 }, secret: env.AUTH_SECRET });
  const browser = new Client(server(), new Map([[USUAL, token]]));
  const tab = copyOf(browser);
  await (await browser.fetch("/api/auth/session")).text();
  for (const client of [browser, tab]) expect(await me(client)).toMatchObject({ id });
  await signOut(browser);
  expect(await me(tab)).toBeNull();
});

test("a guest who signs other devices out needs no answer to stay signed in", async () => {
  const { client } = await (await openTable(server())).seatGuest("Vera");
  const stolen = copyOf(client);
  await linkedDevice(client, client);
  await copyOf(client).api.account.signOutEverywhere.mutate({ stay: true });
  expect(await me(client)).toMatchObject({ name: "Vera" });
  expect(await me(stolen)).toBeNull();

  const next = await linkedDevice(client);
  await next.api.account.signOutEverywhere.mutate({ stay: true });
  expect(await me(client)).toBeNull();
});

test("two servers on one host each keep a cookie of their own", async () => {
  const neighbour = await startServer({ env });
  onTestFinished(() => neighbour.kill());
  const here = await registerGm(server(), { name: "Here" });
  const there = here.on(neighbour);
  await (await there.fetch("/api/auth/session")).text();
  await registerGm(neighbour, { name: "There", login: "there" });
  await there.signIn("password", { login: "there", password: PASSWORD });
  expect([(await me(here)).name, (await me(there)).name]).toEqual(["Here", "There"]);

  await signOut(there);
  await signOut(there);
  expect([(await me(here)).name, await me(there)]).toEqual(["Here", null]);
}, 60_000);
