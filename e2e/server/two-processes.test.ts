import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { askForCheck, takeCharacter } from "../support/aquarius-play";
import { refusalOf, type Client } from "../support/client";
import { closeFollowers, follow, said, wholeLog } from "../support/follower";
import { Chatter } from "../support/persistence";
import { createDatabase, queryPostgres } from "../support/postgres";
import { openTable, registerGm, type Seat } from "../support/seats";
import { hasPostgres, startServer, type TestServer } from "../support/server";
import { until } from "../support/until";

const say = (text: string) => ({ type: "chat.say", text });

describe.runIf(hasPostgres)("two processes on one PostgreSQL", () => {
  let DATABASE_URL: string, left: TestServer, right: TestServer, host: Client;
  /** The GM talks to the left process, and Vera to the right. */
  let gm: Seat, vera: Seat;

  beforeAll(async () => {
    DATABASE_URL = await createDatabase();
    const start = () => startServer({ env: { DATABASE_URL } });
    [left, right] = await Promise.all([start(), start()]);
    host = await registerGm(left);
  });
  beforeEach(async () => {
    gm = await openTable(host);
    vera = (await gm.seatGuest("Vera")).on(right);
  });
  afterEach(() => {
    closeFollowers();
    expect([...left.errors, ...right.errors]).toEqual([]);
  });
  afterAll(() => Promise.all([left.kill(), right.kill()]));

  test("neither offers polling, and each says why", async () => {
    for (const { client } of [gm, vera]) {
      const response = await client.fetch("/socket.io/?EIO=4&transport=polling");
      expect(response.status).toBe(403);
      expect(await response.text()).toContain("only WebSockets");
    }
  });

  test("everyone gets every frame, in one order", async () => {
    const followers = [await follow(gm), await follow(vera)];
    const chatter = new Chatter([gm, vera, gm, vera].map((seat) => () => seat));
    await chatter.saysMore(200);
    const lines = await chatter.stop();

    for (const follower of followers) {
      await follower.reaches(await gm.snapshot());
      expect(said(follower.frames.flatMap(({ entries }) => entries))).toEqual(lines);
    }
  });

  test("one key sent to both makes one commit", async () => {
    const keys = Array.from({ length: 20 }, (_, n) => `key ${n}`);
    for (const key of keys) {
      const [a, b] = await Promise.all([vera, vera.on(left)].map((s) => s.command(say(key), key)));
      expect(a).toEqual(b);
    }
    expect(said(await wholeLog(gm))).toEqual(keys);
  });

  test("racing answers have one winner", async () => {
    const characterId = await takeCharacter(vera);
    await gm.command({ type: "order.set", characterId, order: "luck", value: "never" });
    for (let race = 0; race < 10; race++) {
      const promptId = await askForCheck(gm, characterId);
      const answer = { type: "prompt.answer", promptId, answer: "roll" };
      const outcomes = await Promise.allSettled([gm.command(answer), vera.command(answer)]);
      expect(outcomes.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
    }
    expect((await wholeLog(gm)).filter(({ kind }) => kind === "card")).toHaveLength(10);
  });

  test("a process that is behind neither refuses nor allows on what it remembers", async () => {
    const becomes = (role: string) =>
      gm.command({ type: "seat.update", seatId: vera.seatId, role });
    await becomes("spectator");
    await vera.snapshot();
    await becomes("player");
    await vera.command(say("back again"));
    await becomes("spectator");
    expect((await refusalOf(vera.command(say("and again")))).code).toBe("players-only");
  });

  test("presence is shared, and a removal takes effect on both", async () => {
    const [desk, phone] = [await follow(gm), await follow(vera)];
    await until("both online", () => desk.online.length === 2 && phone.online.length === 2);
    const tablet = await follow(vera.on(left));

    await gm.api.seat.remove.mutate({ campaignId: gm.campaignId, seatId: vera.seatId });
    await gm.on(right).command(say("she has gone"));
    await Promise.all([phone.isShown("removed"), tablet.isShown("removed")]);
    expect([phone.frames, tablet.frames]).toEqual([[], []]);
    expect((await refusalOf(vera.snapshot())).code).toBe("seat-removed");
    await until("her leaving", () => desk.online.length === 1);
  });

  test("a change whose notification is lost still arrives", async () => {
    const phone = await follow(vera);
    await queryPostgres(DATABASE_URL, "delete from campaigns where id = $1", [gm.campaignId]);
    await phone.isShown("deleted");
    expect((await refusalOf(gm.command(say("anyone?")))).code).toBe("campaign-not-found");
  });

  test("killing one loses nothing, and its seats go offline", async () => {
    const desk = await follow(gm);
    await follow(vera);
    await until("both online", () => desk.online.length === 2);
    const balanced = () => (right.running ? vera : vera.on(left));
    const chatter = new Chatter([() => gm, balanced, balanced]);
    await chatter.saysMore(50);
    await right.kill();
    await chatter.saysMore(50);

    const lines = await chatter.stop();
    await desk.reaches(await gm.snapshot());
    expect(said(await wholeLog(gm))).toEqual(lines);
    expect(said(desk.replica.entries)).toEqual(lines);
    await until("her going offline", () => desk.online.length === 1, 60_000);
  });
});
