import { randomBytes } from "node:crypto";
import { readFile } from "node:fs/promises";
import { request } from "node:http";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import sharp from "sharp";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { connectPostgres } from "@/db/postgres";
import { loadTable } from "@/server/table/open-table";
import { exportCampaign } from "@/server/transfer/export";
import { exportFile, fileOf, importFile, linesOf, showPicture } from "../support/campaign-file";
import { Client } from "../support/client";
import { shirma } from "../support/command-line";
import { temporaryFolder } from "../support/data-folder";
import { EXHAUSTIVE } from "../support/exhaustive";
import { wholeLog } from "../support/follower";
import { queryPostgres } from "../support/postgres";
import { openTable, registerGm, seatAt, type Seat } from "../support/seats";
import { DATABASES, hasPostgres, startServer, type TestServer } from "../support/server";
import { until } from "../support/until";

const AWKWARD = "Пётр 🎲 \u0000 \ud800 \u2028 \n \"'";

let source: TestServer;
let gm: Seat;
let vera: Seat;
let imageId: string;
let secrets: string[];
let file: Buffer;

beforeAll(async () => {
  source = await startServer();
  gm = await openTable(source, "aquarius", "Ночная смена: «Пётр»/1");
  vera = await gm.seatGuest("Вера");
  const [template] = await gm.api.table.templates.query({ campaignId: gm.campaignId });
  await vera.command({ type: "character.take", templateId: template.id });
  await vera.command({ type: "chat.say", text: AWKWARD, audience: "gm" });
  await gm.command({ type: "chat.say", text: "for-gms-only", audience: "gm" });
  for (let roll = 0; roll < 260; roll++)
    await vera.command({ type: "dice.roll", expression: "d6" });
  await gm.command({ type: "settings.update", name: "checks", values: { fewestDice: 2 } });
  imageId = await showPicture(gm, "Карта");
  const invite = await gm.api.invite.create.mutate({ campaignId: gm.campaignId });
  const view = await gm.api.table.shareView.mutate({ campaignId: gm.campaignId });
  secrets = [invite.token, view.token, ...gm.client.cookies.values(), "scrypt"];
  file = await exportFile(gm);
});
afterAll(() => source.kill());

async function rowsStored(server: TestServer) {
  const path = `${await temporaryFolder()}/all`;
  await shirma(["backup", path], server.env);
  return JSON.parse(linesOf(await readFile(path)).at(-1) ?? "").end.rows;
}

test("the file is named after the campaign, and holds no accounts or tokens", async () => {
  const response = await gm.client.fetch(`/api/campaigns/${gm.campaignId}/export`);
  const name = response.headers.get("content-disposition")?.split("UTF-8''")[1] ?? "";
  expect(decodeURIComponent(name)).toBe("Ночная смена_ «Пётр»_1.shirma");
  const lines = linesOf(new Uint8Array(await response.arrayBuffer()));
  expect(lines).toHaveLength(Number(response.headers.get("x-campaign-lines")));
  for (const secret of secrets) expect(lines.join()).not.toContain(secret);
  expect(lines.join()).not.toMatch(/"accountIds?":\[?"/);
});

test("only a GM of the campaign exports it, and a stranger imports nothing", async () => {
  const path = `/api/campaigns/${gm.campaignId}/export`;
  expect((await vera.client.fetch(path)).status).toBe(403);
  expect((await (await registerGm(source)).fetch(path)).status).toBe(403);
  expect((await new Client(source).fetch(path)).status).toBe(401);
  expect((await importFile(new Client(source), file)).status).toBe(401);
});

describe.each(DATABASES)("on another server, with the %s database", (database) => {
  let server: TestServer;
  let importer: Client;

  beforeAll(async () => {
    server = await startServer({ database });
    importer = await registerGm(server);
  });
  afterAll(() => server.kill());

  test("the campaign arrives whole, a player claims their seat, and undo still works", async () => {
    const { id = "" } = await importFile(importer, file);
    const moved = await seatAt(importer, id);
    expect(await wholeLog(moved)).toEqual(await wholeLog(gm));

    const { token } = await moved.api.invite.create.mutate({ campaignId: id, seatId: vera.seatId });
    const phone = new Client(server);
    await phone.signIn("guest", { name: "Вера", invite: token });
    await phone.api.invite.accept.mutate({ token });
    const veraAgain = await seatAt(phone, id);
    for (const [here, there] of [
      [veraAgain, vera],
      [moved, gm],
    ]) {
      const [now, then] = [await here.snapshot(), await there.snapshot()];
      expect(now.records).toEqual(expect.arrayContaining(then.records));
      expect(now.entries).toEqual(then.entries);
    }

    const picture = await phone.fetch(`/api/campaigns/${id}/images/${imageId}`);
    expect(await sharp(await picture.arrayBuffer()).metadata()).toMatchObject({
      width: 64,
      height: 48,
    });

    const record = async (kind: string) =>
      (await moved.snapshot()).records.find((each) => each.kind === kind)?.view;
    await moved.command({ type: "action.undo", actionId: (await record("undo")).actionId });
    expect(await record("settings.checks")).toMatchObject({ fewestDice: 1 });
  });

  test("a bad file is refused with its cause, and leaves nothing behind", async () => {
    const before = await rowsStored(server);
    const lines = linesOf(file);
    const edited = (from: RegExp, to: string) =>
      fileOf(lines.join("\n").replace(from, to).split("\n"));
    const padded = gzipSync(`${" ".repeat(30 * 2 ** 20)}${lines.at(-3)}\n`);
    const bomb = Buffer.concat([fileOf(lines.slice(0, -1)), ...Array(17).fill(padded)]);

    for (const [bad, code] of [
      [Buffer.alloc(0), "file-foreign"],
      [randomBytes(3_000_000), "file-foreign"],
      [fileOf(['{"format":"shirma-backup","version":1}']), "file-foreign"],
      [file.subarray(0, file.length / 2), "file-truncated"],
      [file.subarray(0, -4), "file-truncated"],
      [fileOf(lines.slice(0, -1)), "file-truncated"],
      [fileOf(lines.toSpliced(-5, 1)), "file-truncated"],
      [edited(/"version":1/, '"version":2'), "file-newer"],
      [edited(/"ruleset":"aquarius"/, '"ruleset":"third"'), "file-newer"],
      [edited(/"kind":"dice","version":1/, '"kind":"dice","version":99'), "file-newer"],
      [edited(/"role":"gm"/, '"role":"player"'), "file-damaged"],
      [edited(/"webp":"[^"]+"/, '"webp":"AAAA"'), "file-damaged"],
      [fileOf(lines.toSpliced(-5, 1, lines.at(-6) ?? "")), "file-damaged"],
      [bomb, "file-too-large"],
    ] as const) {
      expect(await importFile(importer, bad)).toEqual({ status: 400, code });
    }
    expect(await rowsStored(server)).toBe(before);
    expect(server.errors).toEqual([]);
  });
});

test.runIf(hasPostgres)("play during a download does not get into the file", async () => {
  const own = await openTable(source);
  await own.command({ type: "settings.update", name: "checks", values: { fewestDice: 2 } });
  const before = linesOf(await exportFile(own));
  const database = await connectPostgres(source.env.DATABASE_URL, console.error);
  onTestFinished(() => database.close());
  const { lines } = await exportCampaign(
    database,
    await loadTable(database, own.campaignId),
    own.seatId,
  );

  const undo = (await own.snapshot()).records.find(({ kind }) => kind === "undo")?.view;
  await own.command({ type: "action.undo", actionId: undo.actionId });
  expect((await own.snapshot()).entries[0].struck).toBe(true);

  const written = [];
  for await (const line of lines) written.push(line);
  expect(written.slice(1)).toEqual(before.slice(1).map((line) => JSON.parse(line)));
});

test("a file cannot seat anyone but its importer", async () => {
  const stranger = await registerGm(source);
  const accountId = (await stranger.api.account.me.query())?.id;
  const forged = linesOf(file).map((line) =>
    line.replace('"accountIds":[]', `"accountIds":["${accountId}"]`),
  );
  const { id } = await importFile(gm.client, fileOf(forged));
  expect((await stranger.fetch(`/api/campaigns/${id}/export`)).status).toBe(403);
  await expect(seatAt(stranger, id ?? "")).rejects.toThrow();
});

test.runIf(hasPostgres)("an upload that breaks off leaves nothing behind", async () => {
  const unfinished = async () =>
    (await queryPostgres(source.env.DATABASE_URL, "select 1 from campaigns where seq = 0")).length;
  const upload = request(`${source.url}/api/campaigns/import`, {
    method: "POST",
    headers: { cookie: gm.client.cookie },
  });
  upload.on("error", () => undefined).write(file.subarray(0, -100));
  await until("the import to begin", async () => (await unfinished()) === 1);
  upload.destroy();
  await until("the import to be cleared away", async () => (await unfinished()) === 0);
  expect(source.errors).toEqual([]);
});

test("a file with any one value replaced is refused, or else opens and exports", async () => {
  const lines = linesOf(file).filter(
    (line, index) => !line.includes('"kind":"dice"') || index % 100 === 0,
  );
  lines[lines.length - 1] = JSON.stringify({ line: "end", lines: lines.length });
  const odd = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom(-1, 2 ** 31, 1e300, "", "\0", "\ud800", "__proto__", vera.seatId),
  );
  const replaced = (value: unknown, path: number[], by: unknown): unknown => {
    if (typeof value !== "object" || value === null || path.length === 0) return by;
    const keys = Object.keys(value);
    const key = keys.at(-1 - (path[0] % keys.length)) ?? "extra";
    return Object.assign(value, { [key]: replaced(Reflect.get(value, key), path.slice(1), by) });
  };
  const outcomes = new Set<number>();

  const property = fc.asyncProperty(
    fc.nat(),
    fc.array(fc.nat(), { minLength: 1, maxLength: 7 }),
    odd,
    async (at, path, by) => {
      const index = at % lines.length;
      const line = JSON.stringify(replaced(JSON.parse(lines[index]), path, by));
      const { status, id } = await importFile(gm.client, fileOf(lines.with(index, line)));
      outcomes.add(status);
      if (id !== undefined) await exportFile(await seatAt(gm.client, id));
    },
  );
  await fc.assert(property, { seed: 7, numRuns: 200, unbiased: true, endOnFailure: true });
  expect([...outcomes].sort()).toEqual([200, 400]);
  expect(source.errors).toEqual([]);
});

test.runIf(hasPostgres && EXHAUSTIVE)(
  "a campaign of over 500 MB is exported and imported",
  async () => {
    const long = await openTable(gm.client);
    const { seq } = await long.command({ type: "chat.say", text: "слово ".repeat(3333) });
    const count = `select count(*)::int from entries where campaign_id = $1`;
    const { DATABASE_URL } = source.env;
    await queryPostgres(
      DATABASE_URL,
      `insert into entries (campaign_id, id, seq, ordinal, kind, pinned, search, body)
     select campaign_id, md5(n::text), seq, n, kind, pinned, '', replace(body::text, id, md5(n::text))::json
     from entries, generate_series(1, 15000) n where campaign_id = $1 and seq = $2`,
      [long.campaignId, seq],
    );
    const { status, id } = await importFile(gm.client, await exportFile(long));
    expect(status).toBe(200);
    expect(await queryPostgres(DATABASE_URL, count, [id])).toEqual(
      await queryPostgres(DATABASE_URL, count, [long.campaignId]),
    );
  },
  600_000,
);
