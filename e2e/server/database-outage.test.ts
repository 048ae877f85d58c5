import { afterEach, expect, onTestFinished, test } from "vitest";
import { sql } from "drizzle-orm";
import { connectPostgres } from "@/db/postgres";
import { refusalOf } from "../support/client";
import { closeFollowers, follow, Follower, said, wholeLog } from "../support/follower";
import { Chatter } from "../support/persistence";
import { createDatabase, startPostgres } from "../support/postgres";
import { startRelay } from "../support/relay";
import { openTable } from "../support/seats";
import { hasPostgres, startServer } from "../support/server";
import { until } from "../support/until";

afterEach(closeFollowers);

test.runIf(hasPostgres)(
  "play goes on after PostgreSQL restarts, with no restart of ours",
  async () => {
    const postgres = await startPostgres();
    const env = { DATABASE_URL: await createDatabase(postgres.url) };
    const [server, other] = await Promise.all([startServer({ env }), startServer({ env })]);
    onTestFinished(async () => {
      await Promise.all([server.kill(), other.kill()]);
      await postgres.remove();
    });
    const gm = await openTable(server);
    const vera = await gm.seatGuest("Vera");
    const followers = [await follow(vera), await follow(vera.on(other))];
    const chatter = new Chatter([() => gm, () => vera]);

    for (const mode of ["fast", "immediate"] as const) {
      await chatter.saysMore(20);
      await postgres.stop(mode);
      expect(await refusalOf(gm.command({ type: "dice.roll", expression: "d6" }))).toMatchObject({
        status: 503,
        code: "database-away",
      });
      expect((await gm.client.fetch("/api/health")).status).toBe(503);
      followers.push(new Follower(vera.client, { campaignId: gm.campaignId }));
      await postgres.start();
    }
    await chatter.saysMore(20);

    const lines = await chatter.stop();
    expect(said(await wholeLog(gm))).toEqual(lines);
    for (const follower of followers) {
      const shown = said((await follower.reaches(await gm.snapshot())).replica.entries);
      expect(shown).toEqual(lines.slice(-shown.length));
      expect([follower.misplaced, follower.doors]).toEqual([[], []]);
    }
    expect([server.running, other.running]).toEqual([true, true]);
  },
);

test.runIf(hasPostgres)(
  "a silent PostgreSQL gives a 503, and a busy one is waited for",
  async () => {
    const url = new URL(await createDatabase());
    const direct = await connectPostgres(url.href, console.error);
    const relay = await startRelay(Number(url.port));
    url.port = String(relay.port);
    const server = await startServer({ env: { DATABASE_URL: url.href } });
    onTestFinished(async () => {
      await Promise.all([server.kill(), direct.close()]);
      relay.close();
    });
    const longQuery = direct.db.execute(sql`select pg_sleep(7)`).then(() => "answered", String);
    const gm = await openTable(server);
    const say = (text: string) => gm.command({ type: "chat.say", text }, text);
    const away = { status: 503, code: "database-away" };

    relay.deafen();
    expect(await refusalOf(say("dead connection"))).toMatchObject(away);
    await say("dead connection");

    relay.stalls = () => true;
    relay.deafen();
    const queued = await Promise.all(Array.from({ length: 30 }, () => refusalOf(say("frozen"))));
    expect(queued).toMatchObject(queued.map(() => away));

    relay.stalls = () => false;
    await until("the thaw", async () => (await gm.client.fetch("/api/health")).ok);
    await say("frozen");
    expect(said(await wholeLog(gm))).toEqual(["dead connection", "frozen"]);
    expect(await longQuery).toBe("answered");
  },
);
