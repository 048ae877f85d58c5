import { beforeAll, beforeEach, describe, expect, test } from "vitest";
import { takeCharacter, viewsOf } from "../support/aquarius-play";
import { Client, refusalOf } from "../support/client";
import { byKey, follow, Follower, said } from "../support/follower";
import { Chatter } from "../support/persistence";
import { runningServer } from "../support/running-server";
import { openTable, registerGm, type Seat } from "../support/seats";
import { DATABASES } from "../support/server";
import { until } from "../support/until";

const say = (text: string, audience?: unknown) => ({ type: "chat.say", text, audience });

describe.each(DATABASES)("sockets on %s", (database) => {
  const server = runningServer({ database });
  let host: Client, gm: Seat, vera: Seat, campaignId: string;
  beforeAll(async () => {
    host = await registerGm(server());
  });
  beforeEach(async () => {
    gm = await openTable(host);
    vera = await gm.seatGuest("Vera");
    ({ campaignId } = gm);
  });

  test("a socket that opens in a stream of commands misses none and repeats none", async () => {
    const chatter = new Chatter([() => gm, () => vera, () => gm]);
    const followers: Follower[] = [];
    for (let n = 0; n < 8; n++) {
      followers.push(await follow(vera));
      await chatter.saysMore(5);
    }
    const lines = await chatter.stop();
    const last = await gm.snapshot();

    for (const follower of followers) {
      const { snapshots, frames, replica } = await follower.reaches(last);
      const first = snapshots[0].seq + 1;
      expect(follower.traffic[0]?.[0]).toBe("snapshot");
      expect(frames.map(({ seq }) => seq)).toEqual(frames.map((_, n) => first + n));
      expect(said(replica.entries)).toEqual(lines.slice(-said(replica.entries).length));
    }
  });

  test("a commit that a seat may not see sends it nothing", async () => {
    const phone = await follow(vera);
    await gm.command(say("secret", "gm"));
    await gm.command({ type: "note.set", subject: "plot", text: "secret" });
    const open = await gm.command(say("open"));
    expect((await phone.reaches(open)).frames.map(({ seq }) => seq)).toEqual([open.seq]);
  });

  test("a removed seat is told, gets nothing more, and is told again when it wakes", async () => {
    const phones = [await follow(vera), await follow(vera)];
    await gm.api.seat.remove.mutate({ campaignId, seatId: vera.seatId });
    await gm.command(say("she has gone"));

    for (const phone of phones) {
      await phone.isShown("removed");
      await until("the socket to close", () => phone.socket.disconnected);
      expect(phone.frames).toEqual([]);
    }
    const woken = new Follower(vera.client, { campaignId });
    await woken.isShown("removed");
    expect(woken.traffic).toEqual([]);
    expect((await refusalOf(vera.command(say("hello?")))).code).toBe("seat-removed");
  });

  test("a change of role brings a snapshot for the new role", async () => {
    await gm.command({ type: "note.set", subject: "plot", text: "the butler" });
    const phone = await follow(vera);
    for (const role of ["gm", "spectator"]) {
      await phone.reaches(await gm.command({ type: "seat.update", seatId: vera.seatId, role }));
      expect(phone.snapshots.at(-1)?.viewer.role).toBe(role);
      expect(byKey(phone.records)).toEqual(byKey((await vera.snapshot()).records));
      expect(JSON.stringify(phone.records).includes("the butler")).toBe(role === "gm");
    }
  });

  test("strangers are turned away at the handshake", async () => {
    const turnedAway = [
      [new Follower(new Client(server()), { campaignId }), "signed-out"],
      [new Follower(await registerGm(server()), { campaignId }), "not-seated"],
      [new Follower(vera.client, { campaignId, as: gm.seatId }), "not-seated"],
      [new Follower(vera.client, { campaignId: "" }), "not-seated"],
      [new Follower(vera.client, { campaignId: "nowhere" }), "deleted"],
      [new Follower(vera.client, { campaignId, viewToken: "guess" }), "link-revoked"],
    ] as const;
    for (const [follower, reason] of turnedAway) {
      await follower.isShown(reason);
      expect(follower.traffic).toEqual([]);
    }
  });

  test("a page of another origin cannot open a socket", async () => {
    const from = (origin: string) =>
      new Follower(vera.client, { campaignId }, { headers: { origin } });
    for (const origin of ["http://elsewhere.test", "http://127.0.0.1:1", "null"]) {
      const foreign = from(origin);
      await new Promise((refused) => foreign.socket.once("connect_error", refused));
      expect(foreign.traffic).toEqual([]);
    }
    expect((await from(server().url).reaches({ seq: 1 })).snapshots).toHaveLength(1);
  });

  test("polling is offered while one process serves", async () => {
    const phone = new Follower(vera.client, { campaignId }, { transport: "polling" });
    await phone.reaches({ seq: 1 });
    await phone.reaches(await gm.command(say("hello")));
    expect(said(phone.frames[0].entries)).toEqual(["hello"]);
  });

  test("a GM can look as a player, without being there as them", async () => {
    const [desk, preview] = [await follow(gm), await follow(gm, { as: vera.seatId })];
    await gm.command(say("secret", "gm"));
    await preview.reaches(await gm.command(say("for you", [vera.seatId])));

    const own = await vera.snapshot();
    expect(preview.replica.entries).toEqual(own.entries);
    expect(await gm.api.table.snapshot.query({ campaignId, as: vera.seatId })).toEqual(own);
    await until("presence", () => desk.online.length > 0);
    expect(desk.online).toEqual([gm.seatId]);
  });

  test("the table view sees what everyone sees, until its link is replaced", async () => {
    const { token: viewToken } = await gm.api.table.shareView.mutate({ campaignId });
    const screen = new Client(server());
    const view = await new Follower(screen, { campaignId, viewToken }).reaches({ seq: 1 });
    await vera.command(say("secret", "gm"));
    await view.reaches(await vera.command(say("open")));
    const page = () => screen.api.log.page.query({ campaignId, viewToken });
    expect([said(view.replica.entries), said((await page()).entries)]).toEqual([
      ["open"],
      ["open"],
    ]);

    await gm.api.table.shareView.mutate({ campaignId });
    await view.isShown("link-revoked");
    expect((await refusalOf(page())).code).toBe("link-revoked");
  });

  test("a seat is online while any of its sockets is, and is last seen afterwards", async () => {
    const desk = await follow(gm);
    const [phone, tablet] = [await follow(vera), await follow(vera)];
    await until("both online", () => desk.online.length === 2);

    phone.close();
    const oleg = await gm.seatGuest("Oleg");
    await follow(oleg);
    await until("a third online", () => desk.online.includes(oleg.seatId));
    expect(desk.online).toContain(vera.seatId);

    const closedAt = Date.now();
    tablet.close();
    await until("her leaving", () => !desk.online.includes(vera.seatId));
    const gone = desk.presence.find(({ seatId }) => seatId === vera.seatId);
    expect(gone?.lastSeen).toBeGreaterThan(closedAt - 1000);
  });

  test("a ping stays in its scene, though another shows the same map", async () => {
    const oleg = await gm.seatGuest("Oleg");
    await takeCharacter(vera, "shooter");
    await gm.command({
      type: "scene.add",
      name: "Roof",
      characterIds: [await takeCharacter(oleg, "shooter")],
    });
    await gm.command({ type: "map.add", name: "Yard", ground: { columns: 9, rows: 9, metres: 1 } });
    const [{ id: mapId }] = await viewsOf(gm, "map");
    const roof = (await viewsOf(gm, "scene")).find(({ name }) => name === "Roof").id;
    for (const sceneId of ["only", roof]) await gm.at(sceneId).command({ type: "map.show", mapId });
    const [desk, below, above] = [await follow(gm), await follow(vera), await follow(oleg)];
    const pings = ({ traffic }) =>
      traffic.filter(([event]) => event === "ping").map(([, { x }]) => x);

    above.socket.emit("ping", { mapId, x: 1, y: 1, sceneId: "only" });
    above.socket.emit("ping", { mapId, x: 2, y: 1 });
    await until("the first ping", () => pings(desk).length === 1);
    desk.socket.emit("ping", { mapId, x: 3, y: 1, sceneId: "only" });
    await until("the second ping", () => pings(below).length > 0);
    await above.reaches(await gm.command(say("done", "table")));
    expect([desk, below, above].map(pings)).toEqual([[2, 3], [3], [2]]);
  });

  test("a message over 4 KB ends the connection, and lesser nonsense is ignored", async () => {
    const phone = await follow(vera);
    const send = (message: unknown) => phone.socket.emit("ping", Object(message));
    for (const nonsense of [{ x: "1" }, [], { mapId: "m".repeat(4000), x: 1, y: 1 }])
      send(nonsense);
    await phone.reaches(await gm.command(say("still here")));
    expect(phone.snapshots).toHaveLength(1);

    send({ mapId: "m".repeat(4096) });
    await until("a new connection", () => phone.snapshots.length === 2);
    expect(phone.traffic.map(([event]) => event)).not.toContain("ping");
  });
});
