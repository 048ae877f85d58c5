import { readFile } from "node:fs/promises";
import { PassThrough } from "node:stream";
import sharp from "sharp";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { takeCharacter } from "../support/aquarius-play";
import { exportFile, importFile } from "../support/campaign-file";
import { Client, refusalOf } from "../support/client";
import { shirma } from "../support/command-line";
import { queryPostgres } from "../support/postgres";
import { runningServer } from "../support/running-server";
import { openTable, registerGm, seatAt } from "../support/seats";
import { DATABASES, startServer } from "../support/server";

const picture = await sharp({
  create: { width: 3000, height: 1500, channels: 3, background: "#468" },
})
  .png()
  .toBuffer();

describe.each(DATABASES)("images on %s", (database) => {
  const running = runningServer({ database });
  let server;
  let marina;
  beforeAll(async () => {
    server = running();
    marina = await registerGm(server);
  }, 120_000);

  async function upload({ client, campaignId }, body, query = "") {
    const response = await client.fetch(`/api/campaigns/${campaignId}/images${query}`, {
      method: "POST",
      body,
      duplex: "half",
    });
    return response.json();
  }

  const get = ({ client, campaignId }, path, headers) =>
    client.fetch(`/api/campaigns/${campaignId}/images/${path}`, { headers });
  const widthOf = async (response) => (await sharp(await response.arrayBuffer()).metadata()).width;

  test("a picture is served only while a seat may see it, cached or not", async () => {
    const gm = await openTable(marina);
    const [vera, gleb] = [await gm.seatGuest("Vera"), await gm.seatGuest("Gleb")];
    const { id } = await upload(gm, picture);
    await gm.command({ type: "handout.save", title: "Photo", imageId: id });
    const handoutId = (await gm.snapshot()).records.find(({ kind }) => kind === "handout").id;
    expect((await get(vera, id)).status).toBe(404);

    await gm.command({ type: "handout.show", handoutId, audience: [vera.seatId] });
    const served = await get(vera, id);
    const cached = { "if-none-match": served.headers.get("etag") };
    expect(served.headers.get("content-type")).toBe("image/webp");
    expect(await widthOf(served)).toBe(2048);
    expect(await widthOf(await get(vera, `${id}?size=thumb`))).toBe(320);
    expect((await get(vera, id, cached)).status).toBe(304);
    expect((await get(gleb, id)).status).toBe(404);
    expect((await get({ ...gm, client: new Client(server) }, id)).status).toBe(401);
    expect((await get(await openTable(marina), id)).status).toBe(404);

    await gm.command({ type: "handout.hide", handoutId });
    expect((await get(vera, id, cached)).status).toBe(404);
  });

  test("a player's portrait is their own upload, never a picture that they once saw", async () => {
    const gm = await openTable(marina);
    const vera = await gm.seatGuest("Vera");
    const portrait = { type: "portrait.set", characterId: await takeCharacter(vera) };
    const [hidden, own] = [await upload(gm, picture), await upload(vera, picture)];

    const refusal = await refusalOf(vera.command({ ...portrait, imageId: hidden.id }));
    expect(refusal.code).toBe("no-such-image");
    await vera.command({ ...portrait, imageId: own.id });
    expect((await get(vera, own.id)).status).toBe(200);
  });

  test("a map keeps its detail, and a player's picture is a portrait", async () => {
    const gm = await openTable(marina);
    expect(await upload(gm, picture, "?use=map")).toMatchObject({ width: 3000, height: 1500 });
    expect(await upload(await gm.seatGuest("Vera"), picture, "?use=map")).toMatchObject({
      width: 768,
    });
  });

  test("a file that is no image or is too large gets its cause, with or without a length", async () => {
    const gm = await openTable(marina);
    const huge = Buffer.alloc(25 * 1024 * 1024 + 1);
    expect((await upload(gm, "Dear diary")).error.message).toContain("not a picture");
    expect((await upload(gm, huge)).error.message).toContain("25 MB");
    expect((await upload(gm, new Blob([huge]).stream())).error.message).toContain("25 MB");
    expect((await upload(gm, huge, "?use=map")).error.message).toContain("not a picture");
    const vast = new Blob([huge, huge, huge, huge]);
    expect((await upload(gm, vast, "?use=map")).error.message).toContain("100 MB");
    expect(server.errors).toEqual([]);
  });

  test("a fourth upload at once is refused, and the first three go through", async () => {
    const gm = await openTable(marina);
    const streams = Array.from({ length: 4 }, () => new PassThrough());
    for (const stream of streams) stream.write(picture);
    const uploads = streams.map((stream) => upload(gm, stream));
    expect((await Promise.race(uploads)).error.data.refusal.code).toBe("uploads-under-way");
    for (const stream of streams) stream.end();
    expect((await Promise.all(uploads)).filter(({ id }) => id)).toHaveLength(3);
  });

  if (database === "postgres") {
    test("an old picture is cleared unless a record, or undo, still needs it", async () => {
      const gm = await openTable(marina);
      const [unused, portrait] = [await upload(gm, picture), await upload(gm, picture)];
      await gm.command({ type: "character.add", templateId: "guard" });
      const characterId = (await gm.snapshot()).records.find(({ kind }) => kind === "character").id;
      await gm.command({ type: "portrait.set", characterId, imageId: portrait.id });
      await gm.command({ type: "character.remove", characterId });
      await queryPostgres(
        server.env.DATABASE_URL,
        "update images set created_at = now() - interval '2 days'",
      );

      await upload(gm, picture);
      expect((await get(gm, unused.id)).status).toBe(404);
      expect((await get(gm, portrait.id)).status).toBe(200);
    });
  }
});

test("on a processor that cannot run sharp, only pictures fail, with a sentence", async () => {
  const illegalInstruction = `
    const load = process.dlopen;
    process.dlopen = (...given) =>
      given[1].includes("sharp") ? process.kill(process.pid, "SIGKILL") : load(...given);`;
  const NODE_OPTIONS = `--import=data:text/javascript,${encodeURIComponent(illegalInstruction)}`;
  expect(await shirma(["--version"], { NODE_OPTIONS })).toMatchObject({ code: 0 });
  const old = await startServer({ env: { NODE_OPTIONS } });
  onTestFinished(() => old.kill());
  const client = await registerGm(old);
  const { id } = await client.api.campaign.createDemo.mutate({ ruleset: "zone" });

  const body = await readFile("public/icon-192.png");
  const reply = await client.fetch(`/api/campaigns/${id}/images`, { method: "POST", body });
  expect((await reply.json()).error.message).toMatch(/cannot work on pictures.*x86-64-v2/);
  const file = await exportFile(await seatAt(client, id));
  expect(await importFile(client, file)).toMatchObject({ code: "pictures-unavailable" });
  expect(old.errors).toEqual([]);
});
