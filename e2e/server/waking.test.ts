import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { sql } from "drizzle-orm";
import { beforeAll, beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { connect } from "@/db/connect";
import { applyFrame, replicaOf } from "@/rules/core/replica";
import { takeCharacter, viewsOf } from "../support/aquarius-play";
import type { Client } from "../support/client";
import { shirma } from "../support/command-line";
import { temporaryFolder } from "../support/data-folder";
import { follow, Follower, said } from "../support/follower";
import { runningServer } from "../support/running-server";
import { openTable, registerGm, type Seat } from "../support/seats";
import { DATABASES, startServer } from "../support/server";
import { until } from "../support/until";

const say = (text: string, audience?: unknown) => ({ type: "chat.say", text, audience });
const lean = ({ api, campaignId }: Seat) => api.table.snapshot.query({ campaignId, lean: true });

/** The first thing that a socket with this handshake is sent. */
async function greeting({ client, campaignId }: Seat, held: object) {
  const follower = new Follower(client, { campaignId, ...held });
  const [event, payload] = await until("a greeting", () => follower.traffic[0]);
  follower.close();
  return { event, payload };
}

describe.each(DATABASES)("on %s", (database) => {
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

  test("a client that missed nothing gets an empty frame", async () => {
    const { seq, history } = await lean(vera);
    const nothing = { seq, records: [], removed: [], entries: [], revised: [] };
    for (const held of [{ since: seq }, { since: seq, history, lean: true }]) {
      expect(await greeting(vera, held)).toEqual({ event: "frame", payload: nothing });
    }
  });

  test("what was missed comes as the difference of then and now, and no replay", async () => {
    const characterId = await takeCharacter(vera);
    await gm.command({ type: "character.add", templateId: "guard", name: "Leaver" });
    const then = await lean(vera);

    await gm.command({ type: "action.undo", actionId: (await viewsOf(gm, "undo"))[0].actionId });
    await gm.command({ type: "handout.save", title: "SECRET", text: "SECRET" });
    const [{ id: handoutId }] = await viewsOf(gm, "handout");
    await gm.command({ type: "handout.save", handoutId, title: "A letter", text: "Its text" });
    await gm.command({ type: "handout.show", handoutId });
    await gm.command(say("SECRET", "gm"));
    for (const name of ["SECRET", "Asya"]) {
      await gm.command({ type: "character.update", characterId, name });
    }
    await gm.command(say("open"));

    const held = { since: then.seq, history: then.history, lean: true };
    const { event, payload } = await greeting(vera, held);
    expect(event).toBe("frame");
    expect(JSON.stringify(payload)).not.toMatch(/SECRET|Its text/);
    expect(applyFrame(replicaOf(then), payload)).toEqual(replicaOf(await lean(vera)));
  });

  test("a snapshot comes when a frame will not do", async () => {
    const eventAfter = async (change: () => Promise<unknown>) => {
      const { seq } = await vera.snapshot();
      await change();
      return (await greeting(vera, { since: seq })).event;
    };
    const { seq, history } = await lean(gm);
    expect((await greeting(vera, { since: seq + 1 })).event).toBe("snapshot");
    expect((await greeting(vera, { since: 0 })).event).toBe("snapshot");
    expect((await greeting(vera, { since: seq, history })).event).toBe("snapshot");
    const watch = { type: "seat.update", seatId: vera.seatId, role: "spectator" };
    expect(await eventAfter(() => gm.command(watch))).toBe("snapshot");
    expect(await eventAfter(() => gm.api.table.shareView.mutate({ campaignId }))).toBe("snapshot");
    expect(await eventAfter(() => gm.command(say("hello")))).toBe("frame");
  });

  test("a command over the socket is the same as one over HTTP", async () => {
    const { socket, frames } = await follow(vera);
    const send = (key: string, command: unknown) => socket.emitWithAck("command", { key, command });
    const reply = await send("one", say("hello"));
    expect(frames.map(({ seq }) => ({ seq }))).toEqual([reply]);
    expect(await send("one", say("hello"))).toEqual(reply);
    expect(await vera.command(say("hello"), "one")).toEqual(reply);

    for (const [key, command] of [
      ["one", say("another")],
      ["two", { type: "character.add", templateId: "guard" }],
      ["", say("no key")],
    ]) {
      const overHttp = await vera.client.fetch("/api/trpc/table.command", {
        method: "POST",
        headers: { "content-type": "application/json" },
        body: JSON.stringify({ campaignId, key, command }),
      });
      expect(overHttp.ok).toBe(false);
      expect(await send(key, command)).toEqual(await overHttp.json());
    }
    socket.emit("command", null);
    socket.emit("command", { key: "three", command: say("unanswered") });
    await send("four", say("last"));
    expect(said((await gm.snapshot()).entries)).toEqual(["hello", "unanswered", "last"]);
  });

  test("a socket that only watches commands nothing", async () => {
    const { token: viewToken } = await gm.api.table.shareView.mutate({ campaignId });
    for (const [sight, code] of [
      [{ viewToken }, "sign-in-required"],
      [{ as: vera.seatId }, "only-watching"],
    ]) {
      const { socket } = await new Follower(host, { campaignId, ...sight }).reaches({ seq: 1 });
      const reply = await socket.emitWithAck("command", { key: "k", command: say("hello") });
      expect(reply).toMatchObject({ error: { data: { refusal: { code } } } });
    }
  });

  test("tables that play at once each keep their own commands, in order", async () => {
    const gms = await Promise.all(Array.from({ length: 6 }, () => openTable(host)));
    const lines = ({ campaignId }: Seat) => [1, 2, 3, 4].map((n) => `${campaignId} ${n}`);
    const desks = await Promise.all(gms.map((each) => follow(each)));
    const commands = (each: Seat) =>
      lines(each).flatMap((text) => [say(text), { type: "character.add", templateId: "guard" }]);
    await Promise.all(
      gms.flatMap((each, n) =>
        commands(each).map((command) =>
          desks[n].socket.emitWithAck("command", { key: randomUUID(), command }),
        ),
      ),
    );
    for (const each of gms) {
      // A change of settings makes the server read the campaign back from the database.
      await each.api.table.shareView.mutate({ campaignId: each.campaignId });
      expect(said((await each.snapshot()).entries)).toEqual(lines(each));
      expect(await viewsOf(each, "character")).toHaveLength(4);
    }
  });
});

test("a number from before a pruning or a restore gets a snapshot", async () => {
  const server = await startServer();
  onTestFinished(() => server.kill());
  const gm = await openTable(server);
  const early = await gm.command(say("early"));
  const pruned = await gm.command(say("pruned"));
  const saved = await gm.command(say("saved"));
  const file = join(await temporaryFolder(), "copy");
  expect(await shirma(["backup", file], server.env)).toMatchObject({ code: 0 });
  await gm.command(say("lost in the restore"));
  const { seq, history } = await lean(gm);

  await server.stop();
  const { DATABASE_URL, DATA_DIR: dataDir } = server.env;
  const store = await connect({ databaseUrl: DATABASE_URL || undefined, dataDir, onTrouble() {} });
  await store.db.execute(sql`update commits set body = null where seq = ${pruned.seq}`);
  await store.close();
  await server.start();
  expect((await greeting(gm, { since: early.seq })).event).toBe("snapshot");
  expect((await greeting(gm, { since: pruned.seq })).event).toBe("frame");

  await server.stop();
  expect(await shirma(["restore", file, "--replace"], server.env)).toMatchObject({ code: 0 });
  await server.start();
  expect(await gm.command(say("under the same number"))).toEqual({ seq });
  expect((await greeting(gm, { since: saved.seq })).event).toBe("snapshot");
  expect((await greeting(gm, { since: seq, history })).event).toBe("snapshot");
});
