import { describe, expect, onTestFinished, test } from "vitest";
import { askForCheck, takeCharacter } from "../support/aquarius-play";
import { wholeLog } from "../support/follower";
import { createDatabase } from "../support/postgres";
import { runningServer } from "../support/running-server";
import { openTable, type Seat } from "../support/seats";
import { hasPostgres, startServer } from "../support/server";
import { until } from "../support/until";

const waitsOf = ({ api, campaignId }: Seat) => api.table.waits.query({ campaignId });
const lapses = async (seat: Seat) =>
  (await wholeLog(seat)).filter(({ view }) => view.phrase?.code.startsWith("lapse"));

describe("one process", () => {
  const server = runningServer({ database: "embedded" });

  test("a deadline that falls while the server is off starts afresh, and then runs out", async () => {
    const gm = await openTable(server());
    const vera = await gm.seatGuest("Vera");
    const characterId = await takeCharacter(vera);
    await gm.command({ type: "post.await", characterIds: [characterId] });
    expect(await waitsOf(vera)).toMatchObject([{ kind: "post", seatId: vera.seatId, characterId }]);
    await gm.command({ type: "wait.limit", seconds: 4 });
    await server().stop();
    const stopped = Date.now();
    await until("the deadline to pass", () => Date.now() > stopped + 4_000);

    const started = Date.now();
    await server().start();
    await until("the post to be skipped", async () => (await lapses(vera)).length > 0);
    expect((await lapses(vera))[0].at).toBeGreaterThanOrEqual(started + 4_000);
    expect(await waitsOf(gm)).toMatchObject([{ kind: "post", seatId: null }]);
    expect(server().errors).toEqual([]);
  });
});

test.runIf(hasPostgres)("two processes take a default once", async () => {
  const env = { DATABASE_URL: await createDatabase() };
  const servers = await Promise.all([startServer({ env }), startServer({ env })]);
  onTestFinished(async () => void (await Promise.all(servers.map((each) => each.kill()))));
  const gm = await openTable(servers[0]);
  const vera = (await gm.seatGuest("Vera")).on(servers[1]);
  const promptId = await askForCheck(gm, await takeCharacter(vera));
  const isOpen = async () => (await waitsOf(vera)).some(({ subjectId }) => subjectId === promptId);
  expect(await isOpen()).toBe(true);
  await gm.command({ type: "wait.limit", seconds: 4 });
  await until("the default to be taken", async () => !(await isOpen()));
  await gm.command({ type: "wait.limit", seconds: null });
  expect(await lapses(gm)).toHaveLength(1);
  expect(servers.flatMap(({ errors }) => errors)).toEqual([]);
});
