import { describe, expect, test } from "vitest";
import { exportFile, importFile, linesOf } from "../support/campaign-file";
import { Client, refusalOf } from "../support/client";
import { seatPlayer } from "../support/players";
import { runningServer } from "../support/running-server";
import { openTable, PASSWORD, registerGm, Seat, seatAt } from "../support/seats";
import { until } from "../support/until";

const server = runningServer();
const code = async (call) => (await refusalOf(call)).code;
const invite = (gm, terms = {}) =>
  gm.api.invite.create.mutate({ campaignId: gm.campaignId, ...terms });
const offer = (gm) => gm.api.invite.offer.mutate({ campaignId: gm.campaignId });
const preview = (token, client = new Client(server())) =>
  client.api.invite.preview.query({ token });
const knocksAt = async (gm) =>
  (await gm.snapshot()).records.filter(({ kind }) => kind === "knock").map(({ view }) => view);

async function guest(fields) {
  const client = new Client(server());
  expect(await client.signIn("guest", { name: "Guest", ...fields })).toBe(true);
  return client;
}

/** Another browser of the seat's player, which the GM has let in. */
async function secondBrowser(gm, { seatId }, lost = false) {
  const { token } = await invite(gm);
  const client = await guest({ invite: token });
  await client.api.knock.start.mutate({ token, seatId });
  const [{ id: knockId }] = await knocksAt(gm);
  await gm.command({ type: "seat.admit", knockId, lost });
  return new Seat(client, gm.campaignId, seatId);
}

describe("a knock", () => {
  test("gives a second browser the seat, and nothing else of its player's", async () => {
    const gm = await openTable(server());
    const { campaignId } = gm;
    const vera = await gm.seatGuest("Vera");
    await vera.api.invite.accept.mutate(await invite(await openTable(gm.client)));
    const { token } = await invite(gm);
    expect((await preview(token)).returnTo).toMatchObject([{ id: vera.seatId, name: "Vera" }]);

    const phone = new Seat(await guest({ invite: token }), campaignId, vera.seatId);
    const knocked = await phone.api.knock.start.mutate({ token, seatId: vera.seatId });
    const [knock] = await knocksAt(gm);
    expect(knocked).toEqual({ standing: "knocking", name: "Vera", code: knock.code });
    expect(await phone.api.knock.start.mutate({ token, seatId: vera.seatId })).toEqual(knocked);
    expect(await code(phone.snapshot())).toBe("not-seated");
    expect(await phone.api.campaign.list.query()).toEqual([]);

    await gm.command({ type: "seat.admit", knockId: knock.id });
    expect(await phone.api.knock.status.query({ campaignId })).toEqual({ standing: "seated" });
    for (const one of [vera, phone]) expect((await one.snapshot()).seat.id).toBe(vera.seatId);
    expect(await phone.api.campaign.list.query()).toMatchObject([{ id: campaignId }]);
    expect(await vera.api.campaign.list.query()).toHaveLength(2);
  });

  test("tells a stranger nothing where the GM approves newcomers", async () => {
    const gm = await openTable(server());
    const { seat } = await seatPlayer(gm, "Пётр");
    const { token } = await invite(gm, { needsApproval: true });
    expect(JSON.stringify(await preview(token))).not.toContain("Пётр");
    const { knock } = (await guest({ invite: token })).api;
    expect(await code(knock.start.mutate({ token, seatId: seat.seatId }))).toBe("no-such-seat");

    const typed = { " петр": seat.seatId, Nobody: null, Marina: null };
    for (const [name, seatId] of Object.entries(typed)) {
      const answer = await knock.start.mutate({ token, name });
      expect(answer).toEqual({ standing: "knocking", name: name.trim(), code: expect.any(String) });
      expect(await knocksAt(gm)).toMatchObject([{ seatId }]);
    }
    await knock.withdraw.mutate({ campaignId: gm.campaignId });
    expect(await knocksAt(gm)).toEqual([]);
  });

  test("at the table's own address needs some link to be open", async () => {
    const gm = await openTable(server());
    const { campaignId } = gm;
    const vera = await gm.seatGuest("Vera");
    const { knock } = (await guest({ campaignId })).api;
    await knock.start.mutate({ campaignId, name: "vera" });
    const [{ id: knockId, seatId }] = await knocksAt(gm);
    expect(seatId).toBe(vera.seatId);
    await gm.command({ type: "seat.decline", knockId });
    expect(await knock.status.query({ campaignId })).toEqual({ standing: "outside" });

    const { possible } = new Client(server()).api.knock;
    expect(await possible.query({ campaignId })).toBe(true);
    const [open] = await offer(gm);
    await gm.api.invite.revoke.mutate({ campaignId, inviteId: open.id });
    const { token } = await invite(gm, { role: "gm" });
    expect(await possible.query({ campaignId })).toBe(false);
    expect(await possible.query({ campaignId: "no\0such" })).toBe(false);
    for (const door of [{ campaignId }, { campaignId: "no\0such" }, { token }]) {
      expect(await code(knock.start.mutate({ ...door, name: "Vera" }))).toBe("knocks-closed");
    }
    expect(await new Client(server()).signIn("guest", { name: "V", campaignId })).toBe(false);
  });

  test("stays behind in an export, whose seats then wait for their players", async () => {
    const gm = await openTable(server());
    const vera = await gm.seatGuest("Vera");
    const { campaignId } = gm;
    await (await guest({ campaignId })).api.knock.start.mutate({ campaignId, name: "Vera" });
    const file = await exportFile(gm);
    expect(linesOf(file).map((line) => JSON.parse(line).record?.kind)).not.toContain("knock");

    const heir = await seatAt(gm.client, (await importFile(gm.client, file)).id);
    const [{ token }] = await offer(heir);
    expect((await preview(token)).returnTo).toMatchObject([{ name: "Vera", waiting: true }]);
    expect((await (await secondBrowser(heir, vera)).snapshot()).seat.name).toBe("Vera");
  });
});

describe("a seat's other browsers are dropped", () => {
  async function sharedSeat() {
    const gm = await openTable(server());
    const vera = await gm.seatGuest("Vera");
    const second = await secondBrowser(gm, vera);
    const feed = await second.connect();
    const dropped = async (reason) => {
      await until("the socket closes", () => !feed.socket.connected);
      expect(await code(second.snapshot())).toBe(reason);
    };
    return { gm, vera, second, feed, dropped };
  }

  test("when the GM says that they are lost", async () => {
    const { gm, vera, dropped } = await sharedSeat();
    await secondBrowser(gm, vera, true);
    await dropped("not-seated");
    expect(await vera.api.campaign.list.query()).toEqual([]);
  });

  test("by a link to the seat, even one that a holder opens", async () => {
    const { gm, vera, dropped } = await sharedSeat();
    await vera.api.invite.accept.mutate(await invite(gm, { seatId: vera.seatId }));
    await dropped("not-seated");
  });

  test("by a removal, which also ends the table view's link", async () => {
    const { gm, vera, dropped } = await sharedSeat();
    const { campaignId } = gm;
    const { token } = await gm.api.table.shareView.mutate({ campaignId });
    const { seatId } = await gm.seatGuest("Gleb");
    await gm.api.seat.remove.mutate({ campaignId, seatId, keepView: true });
    const watch = () => vera.api.table.snapshot.query({ campaignId, viewToken: token });
    await watch();
    await gm.api.seat.remove.mutate({ campaignId, seatId: vera.seatId });
    await dropped("seat-removed");
    expect(await code(watch())).toBe("link-revoked");
  });

  test("when the player signs other devices out, unless they have a password", async () => {
    const { gm, vera, dropped } = await sharedSeat();
    const laptop = await secondBrowser(gm, vera);
    await laptop.api.account.addPassword.mutate({ login: "laptop", password: PASSWORD });
    await vera.api.account.signOutEverywhere.mutate({ stay: true });
    await dropped("not-seated");
    expect((await laptop.snapshot()).seat.id).toBe(vera.seatId);
  });

  test("but not when one of them deletes its account", async () => {
    const { vera, second, feed } = await sharedSeat();
    await vera.api.account.delete.mutate({});
    await feed.reaches(await second.command({ type: "chat.say", text: "Still here" }));
    feed.close();
  });
});

describe("a link to a seat", () => {
  test("takes over from a seat that was made by mistake", async () => {
    const gm = await openTable(server());
    const vera = await gm.seatGuest("Vera");
    await vera.api.account.addPassword.mutate({ login: "vera", password: PASSWORD });
    const { seat: double } = await seatPlayer(gm, "Vera again");
    const { token, seatHasPassword } = await invite(gm, { seatId: vera.seatId });
    expect(seatHasPassword).toBe(true);
    expect(await preview(token, double.client)).toMatchObject({
      leaves: "Vera again",
      seatHasPassword: true,
    });

    expect(await code(double.api.invite.accept.mutate({ token }))).toBe("already-seated");
    await double.api.invite.accept.mutate({ token, leave: true });
    expect(await double.api.campaign.list.query()).toMatchObject([
      { seatId: vera.seatId, company: [{ name: "Marina" }, { name: "Vera" }] },
    ]);
  });

  test("works for someone whose mistaken seat the GM has removed since", async () => {
    const gm = await openTable(server());
    const [vera, double] = [await gm.seatGuest("Vera"), await gm.seatGuest("Vera again")];
    const { token } = await invite(gm, { seatId: vera.seatId });
    await gm.command({ type: "seat.remove", seatId: double.seatId });
    expect(await double.api.invite.accept.mutate({ token })).toMatchObject({ seatId: vera.seatId });
  });

  test("is counted when a new password voids it", async () => {
    const gm = await openTable(await registerGm(server()));
    await invite(gm, { seatId: (await gm.seatGuest("Vera")).seatId });
    const form = { current: PASSWORD, password: "a new password" };
    expect(await gm.api.account.changePassword.mutate(form)).toMatchObject({ voidedInvites: 1 });
  });
});

test("opening Invite makes a table's first link only, and names those whom a link bars", async () => {
  const gm = await openTable(server());
  const { campaignId } = gm;
  const [[first], again] = await Promise.all([offer(gm), offer(gm)]);
  expect(again).toEqual([first]);

  const vera = await guest({ invite: first.token, name: "Vera" });
  const { seatId } = await vera.api.invite.accept.mutate(first);
  await gm.command({ type: "seat.remove", seatId });
  expect(await offer(gm)).toMatchObject([{ barred: ["Vera"] }]);

  await gm.api.invite.revoke.mutate({ campaignId, inviteId: first.id });
  expect(await offer(gm)).toEqual([]);
  expect(await invite(gm)).toMatchObject({ barred: [] });
  await gm.api.campaign.archive.mutate({ campaignId });
  expect(await offer(gm)).toEqual([]);
});
