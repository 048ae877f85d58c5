import { afterEach, expect, onTestFinished, test } from "vitest";
import { EXHAUSTIVE } from "../support/exhaustive";
import { closeFollowers, follow, said, wholeLog } from "../support/follower";
import { Chatter } from "../support/persistence";
import { openTable } from "../support/seats";
import { DATABASES, startServer, type DatabaseKind } from "../support/server";

const KILLS = Number(process.env.KILLS ?? (EXHAUSTIVE ? 20 : 2));

afterEach(closeFollowers);

async function busyTable(database: DatabaseKind) {
  const server = await startServer({ database });
  onTestFinished(() => server.kill());
  const gm = await openTable(server);
  const vera = await gm.seatGuest("Vera");
  const phone = await follow(vera);
  const chatter = new Chatter([gm, vera, gm, vera].map((seat) => () => seat));

  async function expectEachLineOnce() {
    const lines = await chatter.stop();
    expect(said(await wholeLog(gm))).toEqual(lines);
    const shown = said((await phone.reaches(await gm.snapshot())).replica.entries);
    expect(shown).toEqual(lines.slice(-shown.length));
    expect(phone.misplaced).toEqual([]);
    expect(server.errors).toEqual([]);
  }
  return { server, chatter, expectEachLineOnce };
}

test.each(DATABASES)(
  `on %s, ${KILLS} kills under load leave every acknowledged command there exactly once`,
  { timeout: 120_000 + KILLS * 24_000 },
  async (database) => {
    const { server, chatter, expectEachLineOnce } = await busyTable(database);
    for (let kill = 0; kill < KILLS; kill++) {
      await chatter.saysMore(5 + (kill % 20));
      await server.restart();
    }
    await expectEachLineOnce();
  },
);

test.each(DATABASES)("on %s, SIGTERM under load drains and exits", async (database) => {
  const { server, chatter, expectEachLineOnce } = await busyTable(database);
  await chatter.saysMore(30);
  expect(await server.stop("SIGTERM")).toBe(0);
  await server.start();
  await expectEachLineOnce();
});
