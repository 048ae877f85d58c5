import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { Client, refusalOf } from "../support/client";
import { openTable, registerGm, Seat } from "../support/seats";
import { DATABASES, startServer } from "../support/server";
import { until } from "../support/until";

describe.each(DATABASES)("invites and campaigns on %s", (database) => {
  let server;
  let marina;
  beforeAll(async () => {
    server = await startServer({ database });
    marina = await registerGm(server);
  }, 120_000);
  afterAll(() => server.kill());

  const invite = (gm, terms = {}) =>
    gm.api.invite.create.mutate({ campaignId: gm.campaignId, ...terms });
  const about = ({ campaignId, seatId }) => ({ campaignId, seatId });
  const code = async (call) => (await refusalOf(call)).code;
  const preview = (token) => new Client(server).api.invite.preview.query({ token });

  async function guest(token, name = "Guest") {
    const client = new Client(server);
    expect(await client.signIn("guest", { name, invite: token })).toBe(true);
    return client;
  }

  async function accept(client, token) {
    const { campaignId, seatId } = await client.api.invite.accept.mutate({ token });
    return new Seat(client, campaignId, seatId);
  }

  test("accepting again gives the same seat, and someone signed in keeps their other seats", async () => {
    const [first, second] = [await openTable(marina), await openTable(marina, "zone")];
    const { token, url } = await invite(first);
    expect(url).toBe(`${server.url}/join/${token}`);
    const vera = await guest(token, "Вера");
    const [one, two] = await Promise.all([accept(vera, token), accept(vera, token)]);
    expect(one.seatId).toBe(two.seatId);
    expect((await accept(marina, token)).seatId).toBe(first.seatId);

    await accept(vera, (await invite(second, { role: "spectator" })).token);
    const roles = (await vera.api.campaign.list.query()).map(({ role }) => role);
    expect(roles.sort()).toEqual(["player", "spectator"]);
  });

  test("an unknown, revoked or expired invite says so, but not to those already seated", async () => {
    const gm = await openTable(marina);
    const { token, id } = await invite(gm);
    const [seated, late] = [await accept(await guest(token), token), await guest(token)];
    await gm.api.invite.revoke.mutate({ campaignId: gm.campaignId, inviteId: id });
    expect(await code(accept(late, token))).toBe("invite-revoked");
    expect(await new Client(server).signIn("guest", { name: "Late", invite: token })).toBe(false);
    expect((await accept(seated.client, token)).seatId).toBe(seated.seatId);
    expect(await code(preview("no\0such"))).toBe("invite-unknown");

    const brief = await invite(gm, { expiresInHours: 1e-6 });
    await until("the invite expires", () => Date.now() > brief.expiresAt);
    expect(await code(accept(late, brief.token))).toBe("invite-expired");
    expect(await gm.api.invite.list.query({ campaignId: gm.campaignId })).toEqual([]);
  });

  test("a newcomer who needs approval sees nothing until then, and the GM is marked", async () => {
    const gm = await openTable(server);
    const { token } = await invite(gm, { needsApproval: true });
    const vera = await accept(await guest(token), token);
    expect(await code(vera.snapshot())).toBe("awaiting-approval");
    expect(await vera.api.campaign.list.query()).toMatchObject([{ pending: true, company: [] }]);
    expect(await gm.api.campaign.list.query()).toMatchObject([{ awaited: 1 }]);

    await gm.api.seat.approve.mutate(about(vera));
    expect((await vera.snapshot()).seat.role).toBe("player");
    expect(await gm.api.campaign.list.query()).toMatchObject([{ awaited: 0 }]);
  });

  test("a removed player comes back only by an invite made since", async () => {
    const gm = await openTable(marina);
    const { token } = await invite(gm);
    const vera = await accept(await guest(token), token);
    expect(await code(vera.api.seat.remove.mutate(about(gm)))).toBe("gm-only");
    expect(await code(gm.api.seat.remove.mutate(about(gm)))).toBe("last-gm");

    await gm.api.seat.remove.mutate(about(vera));
    expect(await vera.api.campaign.list.query()).toEqual([]);
    expect(await code(accept(vera.client, token))).toBe("invite-barred");
    expect((await accept(vera.client, (await invite(gm)).token)).seatId).toBe(vera.seatId);
  });

  test("a seat's invite moves that seat once, and cuts the old phone off from it alone", async () => {
    const gm = await openTable(marina);
    const lost = await gm.seatGuest("Vera");
    await accept(lost.client, (await invite(await openTable(marina))).token);
    const feed = await lost.connect();
    const { token } = await invite(gm, { seatId: lost.seatId });
    expect(await code(accept(marina, token))).toBe("already-seated");

    const phones = [await guest(token), await guest(token)];
    const race = await Promise.allSettled(phones.map((phone) => accept(phone, token)));
    const winners = race.filter(({ status }) => status === "fulfilled").map(({ value }) => value);
    expect(winners.map(({ seatId }) => seatId)).toEqual([lost.seatId]);
    const [found] = winners;
    expect((await accept(found.client, token)).seatId).toBe(lost.seatId);
    expect(await found.api.campaign.list.query()).toHaveLength(1);
    await until("the old socket closes", () => !feed.socket.connected);
    expect(await code(lost.snapshot())).toBe("not-seated");
    expect(await lost.api.campaign.list.query()).toHaveLength(1);

    const again = await invite(gm, { seatId: lost.seatId });
    await accept(await guest(again.token), again.token);
    expect(await code(accept(found.client, token))).toBe("invite-used");
  });

  test("a seat's invite dies when that seat changes role, or is removed and comes back", async () => {
    const gm = await openTable(marina);
    const vera = await gm.seatGuest("Vera");
    const asPlayer = await invite(gm, { seatId: vera.seatId });
    await gm.api.seat.setRole.mutate({ ...about(vera), role: "gm" });
    expect(await code(preview(asPlayer.token))).toBe("invite-revoked");

    await gm.api.seat.setRole.mutate({ ...about(vera), role: "player" });
    const beforeRemoval = await invite(gm, { seatId: vera.seatId });
    await gm.api.seat.remove.mutate(about(vera));
    await accept(vera.client, (await invite(gm)).token);
    expect(await code(preview(beforeRemoval.token))).toBe("invite-revoked");
    const listed = await gm.api.invite.list.query({ campaignId: gm.campaignId });
    expect(listed.filter(({ singleUse }) => singleUse)).toEqual([]);
  });

  test("an invite for a GM works once, and dies with its maker's role", async () => {
    const gm = await openTable(marina);
    const { token } = await invite(gm, { role: "gm" });
    const second = await accept(await guest(token), token);
    expect(await code(preview(token))).toBe("invite-used");

    await invite(gm, { role: "gm" });
    const kept = await invite(second, { role: "gm" });
    expect(await second.api.invite.list.query({ campaignId: gm.campaignId })).toEqual([kept]);
    await gm.api.seat.setRole.mutate({ ...about(second), role: "player" });
    expect(await code(preview(kept.token))).toBe("invite-revoked");
  });

  test("signing out everywhere ends that GM's single-use invites, and no others", async () => {
    const [gm, other] = [await openTable(server), await openTable(marina)];
    const { seatId } = await gm.seatGuest("Vera");
    const ended = [await invite(gm, { role: "gm" }), await invite(gm, { seatId })];
    const kept = [await invite(gm), await invite(other, { role: "gm" })];

    await gm.api.account.signOutEverywhere.mutate();
    for (const { token } of ended) expect(await code(preview(token))).toBe("invite-revoked");
    for (const { token } of kept) expect(await preview(token)).toHaveProperty("campaignName");
  });

  test("a campaign is renamed, archived, left and deleted", async () => {
    const gm = await openTable(server);
    const { campaignId } = gm;
    const vera = await gm.seatGuest("Vera");
    const { token } = await invite(gm);
    await gm.api.campaign.rename.mutate({ campaignId, name: " Ночная  смена " });
    await gm.api.campaign.archive.mutate({ campaignId });
    expect(await vera.api.campaign.list.query()).toMatchObject([
      { name: "Ночная смена", archived: true },
    ]);
    expect(await code(preview(token))).toBe("invite-archived");
    expect(await code(vera.api.campaign.delete.mutate({ campaignId }))).toBe("gm-only");

    await vera.api.seat.leave.mutate({ campaignId });
    expect(await vera.api.campaign.list.query()).toEqual([]);
    await gm.api.campaign.delete.mutate({ campaignId });
    expect(await gm.api.campaign.list.query()).toEqual([]);
    expect(await code(preview(token))).toBe("invite-unknown");
    expect(server.errors).toEqual([]);
  });
});
