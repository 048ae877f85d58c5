import { describe, expect, test } from "vitest";
import { takeCharacter, viewsOf } from "../support/aquarius-play";
import { Client } from "../support/client";
import { bringFolder, zipOf } from "../support/folder";
import { runningServer } from "../support/running-server";
import { openTable, seatAt } from "../support/seats";
import { magentaIn, postMap, THREE_ROOMS, universalVtt } from "../support/universal-vtt";
import { until } from "../support/until";

const server = runningServer();
const file = await universalVtt(THREE_ROOMS);
const at = (x: number, y: number) => ({ x: x * 64, y: y * 64 });

async function building() {
  const gm = await openTable(server());
  const vera = await gm.seatGuest("Vera");
  const characterId = await takeCharacter(vera);
  const { mapId } = await (await postMap(gm, file)).json();
  const [map] = await viewsOf(gm, "map");
  await gm.command({ type: "map.update", mapId, fog: true });
  await gm.command({ type: "token.move", mapId, characterId, ...at(12.5, 3.5) });
  await gm.command({ type: "map.show", mapId });
  const base = `/api/campaigns/${gm.campaignId}`;

  /** Every picture that this client is given, by any address that it could know or guess. */
  async function pictures(client: Client, more: Record<string, string> = {}) {
    const paths = [
      ...["full", "thumb"].map((size) => `images/${map.imageId}?size=${size}&`),
      ...Array.from({ length: 66 }, (_, index) => `maps/${mapId}/tiles/${index}?`),
    ];
    const served = new Map<string, { etag: string; magenta: number }>();
    for (const path of paths) {
      const response = await client.fetch(`${base}/${path}${new URLSearchParams(more)}`);
      const bytes = Buffer.from(await response.arrayBuffer());
      if (response.ok)
        served.set(path, { etag: response.headers.get("etag"), magenta: await magentaIn(bytes) });
      else expect(response.status, path).toBe(404);
    }
    return served;
  }
  const magenta = async (...asking: Parameters<typeof pictures>) => {
    const served = [...(await pictures(...asking)).values()];
    expect(served.length).toBeGreaterThan(0);
    return served.reduce((sum, each) => sum + each.magenta, 0);
  };
  return { gm, vera, characterId, mapId, map, base, pictures, magenta };
}

describe("a colour planted in a covered room", () => {
  test("is in no picture that a player, the table view or a look as a player can fetch", async () => {
    const { gm, vera, mapId, map, base, pictures, magenta } = await building();
    const { token: viewToken } = await gm.api.table.shareView.mutate({ campaignId: gm.campaignId });
    const everyone = async () => [
      await magenta(vera.client),
      await magenta(new Client(server()), { viewToken }),
      await magenta(gm.client, { as: vera.seatId }),
    ];
    expect(await everyone()).toEqual([0, 0, 0]);
    expect(JSON.stringify(await vera.snapshot())).not.toContain(map.imageId);
    expect(await (await vera.client.fetch(`/c/${gm.campaignId}`)).text()).not.toContain(
      map.imageId,
    );

    const doorId = map.doors[1].id;
    await vera.command({ type: "door.set", mapId, doorId, open: true });
    for (const count of await everyone()) expect(count).toBeGreaterThan(50_000);

    const cached = await pictures(vera.client);
    await vera.command({ type: "door.set", mapId, doorId, open: false });
    await gm.command({ type: "fog.paint", mapId, reveal: false, shape: { room: at(16, 4) } });
    expect(await everyone()).toEqual([0, 0, 0]);
    for (const [path, { etag, magenta: count }] of cached) {
      const again = await vera.client.fetch(`${base}/${path}`, {
        headers: { "if-none-match": etag },
      });
      if (count > 0) expect(again.status, path).not.toBe(304);
    }
  });

  test("does not come by a page or a handout that embeds the same picture", async () => {
    const gm = await openTable(server());
    const vera = await gm.seatGuest("Vera");
    const picture = Buffer.from(JSON.parse(String(file)).image, "base64");
    const folder = zipOf({ "plan.png": picture, "Letter.md": "The way in: ![[plan.png]]" });
    await bringFolder(gm, folder, {
      choices: { roles: { "plan.png": "map", "Letter.md": "handout" } },
    });
    const [[{ id: mapId, imageId }], [handout]] = [
      await viewsOf(gm, "map"),
      await viewsOf(gm, "handout"),
    ];
    expect(handout.pictureIds).toEqual([imageId]);
    await gm.command({ type: "map.update", mapId, fog: true });
    await gm.command({ type: "handout.show", handoutId: handout.id });
    const { campaignId } = gm;
    const { token } = await gm.api.table.shareView.mutate({ campaignId });
    const statuses = async () => {
      const asked = ["full", "thumb"].flatMap((size) => {
        const path = `/api/campaigns/${campaignId}/images/${imageId}?size=${size}`;
        return [vera.client.fetch(path), new Client(server()).fetch(`${path}&viewToken=${token}`)];
      });
      return new Set((await Promise.all(asked)).map(({ status }) => status));
    };
    expect(await statuses()).toEqual(new Set([404]));
    expect(await viewsOf(vera, "handout")).toMatchObject([{ title: "Letter", pictureIds: [] }]);
    for (const route of ["export", "prep", "scenario"]) {
      expect((await vera.client.fetch(`/api/campaigns/${campaignId}/${route}`)).status).toBe(403);
    }

    await gm.command({ type: "map.update", mapId, fog: false });
    expect(await statuses()).toEqual(new Set([200]));
  });

  test("is kept from another scene on the same map, as its pings are", async () => {
    const { gm, vera, mapId, pictures, magenta } = await building();
    const oleg = await gm.seatGuest("Oleg");
    const characterId = await takeCharacter(oleg);
    await gm.command({ type: "scene.add", name: "Vault", characterIds: [characterId] });
    const sceneId = (await viewsOf(gm, "scene")).find(({ name }) => name === "Vault").id;
    const inVault = (command) =>
      gm.api.table.command.mutate({
        campaignId: gm.campaignId,
        key: command.type,
        sceneId,
        command,
      });
    await inVault({ type: "map.show", mapId });
    await inVault({ type: "token.move", mapId, characterId, ...at(16, 4) });
    expect(await magenta(oleg.client)).toBeGreaterThan(50_000);
    expect(await magenta(vera.client)).toBe(0);
    expect((await pictures(vera.client, { sceneId })).size).toBe(0);

    const [desk, here, there] = await Promise.all([gm, vera, oleg].map((seat) => seat.connect()));
    const pings = (feed) =>
      feed.events.flatMap(({ name, payload }) => (name === "ping" ? payload.x : []));
    here.socket.emit("ping", { mapId, x: 1, y: 1, sceneId });
    here.socket.emit("ping", { mapId, x: 2, y: 1 });
    there.socket.emit("ping", { mapId, x: 3, y: 1 });
    desk.socket.emit("ping", { mapId, x: 4, y: 1, sceneId });
    await until("the GM has three pings", () => pings(desk).length === 3);
    const last = await gm.command({ type: "map.update", mapId, name: "Cellar" });
    await Promise.all([here.reaches(last), there.reaches(last)]);
    expect([desk, here, there].map((feed) => pings(feed).sort())).toEqual([[2, 3, 4], [2], [3, 4]]);
    for (const feed of [desk, here, there]) feed.close();
  });
});

describe("Universal VTT", () => {
  test("one request gives the picture, the grid, the scale, the walls and the doors", async () => {
    const { gm, map } = await building();
    expect(map).toMatchObject({
      name: "Map 1",
      width: 1280,
      height: 512,
      grid: 64,
      scale: 1.5 / 64,
    });
    expect(map.doors).toMatchObject([
      { open: false, line: [448, 192, 448, 256] },
      { open: false, line: [832, 192, 832, 256] },
    ]);
    expect((await viewsOf(gm, "walls"))[0].walls).toHaveLength(8);
  });

  test("a file saved by another program is read alike, and a damaged one gets its cause", async () => {
    const gm = await openTable(server());
    const whole = JSON.parse(String(file));
    const answer = async (body: Buffer | string) => (await postMap(gm, body)).json();
    const changed = (change: object) => JSON.stringify({ ...whole, ...change });
    const wall = Array.from({ length: 20_002 }, (_, n) => ({ x: 4 + (n % 2), y: 4 }));
    for (const [body, words] of [
      ["", "not a Universal VTT file"],
      ["[1, 2]", "not a Universal VTT file"],
      [file.subarray(0, file.length - 500), "cut short"],
      [changed({ resolution: {} }), "resolution.map_size"],
      [changed({ line_of_sight: [[{ x: "1", y: 1 }]] }), "line_of_sight.0.0.x"],
      [changed({ image: undefined }), "no picture"],
      [changed({ image: "bm90aGluZw==" }), "not a picture"],
      [changed({ line_of_sight: [wall] }), "20,000"],
    ]) {
      expect((await answer(body)).error.message).toContain(words);
    }
    expect(await viewsOf(gm, "map")).toEqual([]);

    const pretty = JSON.stringify(
      { ...whole, image: `data:image/png;base64,${whole.image}`, portals: null },
      null,
      2,
    );
    expect(
      await answer(`\uFEFF${pretty.replaceAll("/", "\\/").replaceAll("\n", "\r\n")}`),
    ).toHaveProperty("mapId");
  });

  test("walls, doors and what was explored survive an export and an import", async () => {
    const { gm, base } = await building();
    const body = await (await gm.client.fetch(`${base}/export`)).blob();
    const { id } = await (
      await gm.client.fetch("/api/campaigns/import", { method: "POST", body })
    ).json();
    const copy = await seatAt(gm.client, id);
    for (const kind of ["map", "walls", "fog"]) {
      const byId = async (seat) =>
        (await viewsOf(seat, kind)).toSorted((a, b) => a.id.localeCompare(b.id));
      expect(await byId(copy)).toEqual(await byId(gm));
    }
  });
});
