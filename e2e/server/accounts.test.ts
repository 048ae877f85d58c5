import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { Client, refusalOf } from "../support/client";
import { openTable, PASSWORD } from "../support/seats";
import { DATABASES, startServer } from "../support/server";
import { until } from "../support/until";

describe.each(DATABASES)("accounts on %s", (database) => {
  let server;
  let owner;
  const stranger = () => new Client(server);
  const form = (login, token) => ({ login, password: PASSWORD, name: login, token });
  const me = (client) => client.api.account.me.query();

  async function signedIn(login, password = PASSWORD) {
    const client = stranger();
    expect(await client.signIn("password", { login, password })).toBe(true);
    return client;
  }

  async function invitedGm(login) {
    const { token } = await owner.api.account.inviteGm.mutate();
    await stranger().api.account.register.mutate(form(login, token));
    return signedIn(login);
  }

  beforeAll(async () => {
    server = await startServer({ database, env: { SIGNUP: "invite" } });
    const token = server.ownerPath.split("/").at(-1);
    await stranger().api.account.register.mutate(form("Марина", token));
    owner = await signedIn(" мАрина ");
  }, 120_000);
  afterAll(() => server.kill());

  test("the owner's link works once, and nobody registers without a link", async () => {
    const { register } = stranger().api.account;
    const token = server.ownerPath.split("/").at(-1);
    expect(await me(owner)).toMatchObject({ rank: "owner", login: "марина", mayCreate: true });
    expect(await refusalOf(register.mutate(form("late", token)))).toMatchObject({
      code: "link-spent",
      status: 403,
    });
    expect(await refusalOf(register.mutate(form("late")))).toMatchObject({
      code: "signup-closed",
      status: 403,
    });
  });

  test("a GM's link survives a bad form, and of two who race for it one wins", async () => {
    const { token } = await owner.api.account.inviteGm.mutate();
    const attempt = (change) =>
      stranger().api.account.register.mutate({ ...form("anna", token), ...change });
    expect((await refusalOf(attempt({ login: "МАРИНА" }))).code).toBe("login-taken");
    expect((await refusalOf(attempt({ login: "a\0" }))).code).toBe("login-invalid");
    expect((await refusalOf(attempt({ password: "short" }))).code).toBe("password-invalid");
    expect((await refusalOf(attempt({ name: "я".repeat(81) }))).message).toContain("80");

    const race = await Promise.allSettled([attempt({}), attempt({ login: "boris" })]);
    expect(race.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
  });

  test("only the owner invites GMs, and can take unused links back", async () => {
    const gm = await invitedGm("clara");
    expect((await refusalOf(gm.api.account.inviteGm.mutate())).code).toBe("owner-only");
    const { token } = await owner.api.account.inviteGm.mutate();
    await owner.api.account.revokeGmInvites.mutate();
    expect(
      (await refusalOf(stranger().api.account.register.mutate(form("dora", token)))).code,
    ).toBe("link-spent");
  });

  test("a wrong password, an unknown login and a made-up cookie sign nobody in", async () => {
    expect(await stranger().signIn("password", { login: "марина", password: "wrong one" })).toBe(
      false,
    );
    expect(await stranger().signIn("password", { login: "no\0body", password: PASSWORD })).toBe(
      false,
    );
    expect(
      await me(new Client(server, new Map([["next-auth.session-token", "a.b.c.d.e"]]))),
    ).toBeNull();
  });

  test("a guest runs no campaigns until they add a password and take a GM's link", async () => {
    const vera = await (await openTable(owner)).seatGuest("Vera");
    const { account, campaign } = vera.api;
    const { token } = await owner.api.account.inviteGm.mutate();
    expect((await refusalOf(campaign.create.mutate({ name: "Mine", ruleset: "zone" }))).code).toBe(
      "cannot-create",
    );
    expect((await refusalOf(account.promote.mutate({ token }))).code).toBe("password-needed");
    expect((await refusalOf(account.addPassword.mutate(form("марина")))).code).toBe("login-taken");

    await account.addPassword.mutate(form("vera"));
    await account.promote.mutate({ token });
    await campaign.create.mutate({ name: "Mine", ruleset: "zone" });
    expect(await (await signedIn("vera")).api.campaign.list.query()).toHaveLength(2);
  });

  test("a device link signs one more device in, and is good for nothing else", async () => {
    const gleb = await (await openTable(owner)).seatGuest("Gleb");
    const { token, expiresAt } = await gleb.api.account.linkDevice.mutate();
    expect(expiresAt - Date.now()).toBeLessThanOrEqual(600_000);
    expect(
      (await refusalOf(stranger().api.account.register.mutate(form("gleb", token)))).code,
    ).toBe("link-spent");

    const laptop = stranger();
    expect(await laptop.signIn("device", { token })).toBe(true);
    expect(await me(laptop)).toEqual(await me(gleb.client));
    expect(await stranger().signIn("device", { token })).toBe(false);
    const gmLink = await owner.api.account.inviteGm.mutate();
    expect(await stranger().signIn("device", { token: gmLink.token })).toBe(false);
  });

  test("a new password signs out every device, socket and device link", async () => {
    const desk = await invitedGm("egor");
    const phone = await openTable(await signedIn("egor"));
    const feed = await phone.connect();
    const link = await phone.api.account.linkDevice.mutate();
    const change = (current) =>
      desk.api.account.changePassword.mutate({ current, password: "a new password" });
    expect((await refusalOf(change("a guess"))).code).toBe("wrong-password");

    const wayBack = await change(PASSWORD);
    await until("the socket closes", () => !feed.socket.connected);
    expect((await refusalOf(phone.snapshot())).status).toBe(401);
    expect(await (await phone.client.fetch("/api/auth/session")).json()).not.toHaveProperty("user");
    expect(await stranger().signIn("device", { token: link.token })).toBe(false);
    expect(await stranger().signIn("password", { login: "egor", password: PASSWORD })).toBe(false);
    await desk.signIn("device", wayBack);
    expect(await me(desk)).toEqual(await me(await signedIn("egor", "a new password")));
  });

  test("deleting an account leaves its tables, and never strands a campaign", async () => {
    const gm = await openTable(await invitedGm("fedor"));
    const remove = (password) => gm.api.account.delete.mutate({ password });
    const heir = await gm.seatGuest("Heir");
    expect((await refusalOf(remove("a guess"))).code).toBe("wrong-password");
    expect(await refusalOf(remove(PASSWORD))).toMatchObject({
      code: "only-gm-of",
      params: { name: "Night Shift" },
    });

    await gm.api.seat.setRole.mutate({
      campaignId: gm.campaignId,
      seatId: heir.seatId,
      role: "gm",
    });
    await remove(PASSWORD);
    expect(await me(gm.client)).toBeNull();
    expect(await heir.api.campaign.list.query()).toMatchObject([
      { role: "gm", company: [{ name: "Heir" }] },
    ]);
  });

  test("a cookie outlives a restart, which prints no second owner's link", async () => {
    const printed = server.output.length;
    await server.restart();
    expect(await me(owner)).toMatchObject({ rank: "owner" });
    expect(server.output.slice(printed)).not.toContain("/register/");
    expect(server.errors).toEqual([]);
  }, 60_000);
});
