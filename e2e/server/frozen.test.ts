import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { RULESET_IDS } from "@/rules/registry";
import { viewsOf } from "../support/aquarius-play";
import { exportFile, importFile, linesOf } from "../support/campaign-file";
import { Client } from "../support/client";
import { shirma } from "../support/command-line";
import { wholeLog } from "../support/follower";
import { playedDemo } from "../support/played-demo";
import { runningServer } from "../support/running-server";
import { PASSWORD, registerGm, seatAt, type Seat } from "../support/seats";
import { DATABASES, startServer } from "../support/server";

const FROZEN = "e2e/frozen";
const server = runningServer();

function contents(file: Buffer) {
  const lines = linesOf(file).map((line) => JSON.parse(line));
  const of = (kind: string) => lines.filter(({ line }) => line === kind);
  const records = of("record").map(({ record }) => [`${record.kind} ${record.id}`, record]);
  return {
    name: lines[0].name,
    records: Object.fromEntries(records),
    entries: of("entry").map(({ entry }) => entry),
    images: of("image").map(({ id }) => id),
  };
}

async function expectWholeAndPlayable(gm: Seat, file: Buffer) {
  const [then, now] = [contents(file), contents(await exportFile(gm))];
  expect(Object.keys(now.records)).toEqual(expect.arrayContaining(Object.keys(then.records)));
  expect(now.images.toSorted()).toEqual(then.images.toSorted());
  expect(then.images.length).toBeGreaterThan(0);
  const log = await wholeLog(gm);
  expect(log.map(({ id }) => id)).toEqual(then.entries.map(({ id }) => id));
  expect(log.length).toBeGreaterThan(20);
  expect((await gm.client.fetch(`/c/${gm.campaignId}`)).status).toBe(200);
  await gm.command({ type: "dice.roll", expression: "d20" });
}

describe.each(readdirSync(FROZEN))("what release %s wrote", (release) => {
  const files = readdirSync(join(FROZEN, release)).filter((name) => name.endsWith(".shirma"));
  const read = (name: string) => readFileSync(join(FROZEN, release, name));

  test.each(files)("%s imports", async (name) => {
    const client = await registerGm(server());
    const { id = "", code } = await importFile(client, read(name));
    expect(code).toBeUndefined();
    await expectWholeAndPlayable(await seatAt(client, id), read(name));
  });

  const beforeFog = release === "0.1.0" ? files : [];
  test.each(beforeFog)("the map of %s is uncovered, and takes fog and walls", async (name) => {
    const client = await registerGm(server());
    const gm = await seatAt(client, (await importFile(client, read(name))).id ?? "");
    const player = await gm.seatGuest("Newcomer");
    const {
      id: mapId,
      imageId,
      width,
      ...map
    } = (await viewsOf(gm, "map")).find((each) => each.imageId && each.width > 1000);
    await gm.command({ type: "map.show", mapId });
    expect(map).toMatchObject({ fog: false, sight: false, doors: [] });
    const picture = `/api/campaigns/${gm.campaignId}/images/${imageId}`;
    expect((await player.client.fetch(picture)).status).toBe(200);

    const points = [0, map.height].map((y) => ({ x: width / 2, y }));
    await gm.command({ type: "wall.add", mapId, points });
    await gm.command({ type: "map.update", mapId, fog: true });
    expect((await player.client.fetch(picture)).status).toBe(404);
    await gm.command({ type: "fog.paint", mapId, reveal: true, shape: { room: { x: 9, y: 9 } } });
    const [{ index }] = await viewsOf(player, "fog");
    const tile = `/api/campaigns/${gm.campaignId}/maps/${mapId}/tiles/${index}`;
    expect((await player.client.fetch(tile)).status).toBe(200);
  });

  test.each(DATABASES)("its backup restores on the %s database", async (database) => {
    const restored = await startServer({ database });
    onTestFinished(() => restored.kill());
    await restored.stop();
    const outcome = await shirma(
      ["restore", resolve(FROZEN, release, "server.shirma-backup")],
      restored.env,
    );
    expect(outcome).toMatchObject({ code: 0 });
    await restored.start();

    const client = new Client(restored);
    expect(await client.signIn("password", { login: "frozen", password: PASSWORD })).toBe(true);
    const campaigns = await client.api.campaign.list.query();
    expect(campaigns).toHaveLength(files.length);
    for (const { id } of campaigns) {
      const gm = await seatAt(client, id);
      await expectWholeAndPlayable(gm, read(`${(await gm.snapshot()).campaign.ruleset}.shirma`));
    }
  });
});

test.each(RULESET_IDS)(
  "a campaign of %s that is played today exports the same after an import",
  async (ruleset) => {
    const client = await registerGm(server());
    const file = await exportFile(await playedDemo(client, ruleset));
    const { id = "", code } = await importFile(client, file);
    expect(code).toBeUndefined();
    expect(contents(await exportFile(await seatAt(client, id)))).toEqual(contents(file));
  },
);
