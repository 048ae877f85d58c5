import { existsSync } from "node:fs";
import { readdir, readFile, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { Client, refusalOf } from "../support/client";
import { shirma } from "../support/command-line";
import { temporaryFolder } from "../support/data-folder";
import { openTable, PASSWORD, registerGm, type Seat } from "../support/seats";
import { DATABASES, startServer, type TestServer } from "../support/server";

const AWKWARD = "Пётр 🎲 \u0000 \ud800 \\N \"'\n\t--";

describe.each(DATABASES)("a backup of the %s database", (database) => {
  let server: TestServer;
  let gm: Seat;
  let vera: Seat;
  let file: string;

  beforeAll(async () => {
    server = await startServer({ database });
    gm = await openTable(await registerGm(server, { login: "marina" }));
    vera = await gm.seatGuest("Вера");
    await vera.command({ type: "chat.say", text: AWKWARD, audience: "gm" });
    await vera.command({ type: "dice.roll", expression: "10d20" }, "a roll");
    file = join(await temporaryFolder(), "моя копия.shirma-backup");
    expect(await shirma(["backup", file], server.env)).toMatchObject({ code: 0 });
  });
  afterAll(() => server.kill());

  test("is private, and never overwrites a file", async () => {
    expect((await stat(file)).mode & 0o077).toBe(0);
    expect((await shirma(["backup", file], server.env)).said).toMatch(/already exists/);
    expect((await shirma(["backup", `${file}/no/where`], server.env)).said).toMatch(
      /^Cannot write/,
    );
  });

  test("restores on the other database, with everyone still signed in", async () => {
    const other = await startServer({ database: DATABASES.find((kind) => kind !== database) });
    onTestFinished(() => other.kill());
    expect((await shirma(["restore", file], other.env)).said).toMatch(/stop (it|that one)/);
    await other.stop();

    expect(await shirma(["restore", file], other.env)).toMatchObject({ code: 0 });
    await other.start();

    const before = await vera.snapshot();
    expect(await vera.on(other).snapshot()).toEqual(before);
    expect(await gm.on(other).snapshot()).toEqual(await gm.snapshot());
    const again = await vera
      .on(other)
      .command({ type: "dice.roll", expression: "10d20" }, "a roll");
    expect(again.seq).toBe(before.seq);
    const login = { login: "marina", password: PASSWORD };
    expect(await new Client(other).signIn("password", login)).toBe(true);
  });

  test("replaces data only when told to, and only with a whole file", async () => {
    const { seq } = await gm.command({ type: "chat.say", text: "after the backup" });
    await server.stop();
    expect((await shirma(["restore", file], server.env)).said).toMatch(/add --replace/);

    const whole = await readFile(file);
    const lines = gunzipSync(whole).toString();
    for (const [bytes, cause] of [
      [whole.subarray(0, -20), /cut short/],
      [gzipSync(lines.replace(/\{"end".*\n/, "")), /cut short/],
      [Buffer.from("PK\u0003\u0004 a zip file"), /not a backup/],
      [gzipSync(lines.replace(/"schema":\d+/, '"schema":999')), /newer release/],
      [gzipSync(lines.replace('"table":"records"', '"table":"recorts"')), /damaged/],
    ] as const) {
      await writeFile(`${file}.bad`, bytes);
      const outcome = await shirma(["restore", `${file}.bad`, "--replace"], server.env);
      expect(outcome).toEqual({ code: 1, said: expect.stringMatching(cause) });
    }
    await server.start();
    expect((await gm.snapshot()).seq).toBe(seq);
    await server.stop();

    // From the oldest of a full set of the copies that a restore leaves, the next to be deleted.
    const copies = [1, 2, 3, 4, 5, 6, 7].map((day) =>
      join(server.env.DATA_DIR, "backups", `before-restore-2020-01-0${day}.shirma-backup`),
    );
    for (const copy of copies) await writeFile(copy, whole);
    const { said } = await shirma(["restore", copies[0], "--replace"], server.env);
    expect(copies.slice(0, 2).map(existsSync)).toEqual([true, false]);
    expect(existsSync(/Saved the present data to (.*)\./.exec(said)?.[1] ?? "")).toBe(true);
    await server.start();
    expect((await gm.snapshot()).seq).toBe(seq - 1);
  });

  test("is made daily by the embedded database alone", async () => {
    const names = () => readdir(join(server.env.DATA_DIR, "backups"));
    const daily = async () => (await names()).filter((name) => /^daily-.*backup$/.test(name));
    await expect.poll(daily, { timeout: 30_000 }).toHaveLength(database === "embedded" ? 1 : 0);
  });

  test("reset-password works beside the running server, and signs the account out", async () => {
    expect((await shirma(["reset-password", "nobody"], server.env)).said).toMatch(/are marina\.$/);
    const { said } = await shirma(["reset-password", "marina"], server.env);
    const password = /is (\w+)/.exec(said)?.[1] ?? "";
    expect(await new Client(server).signIn("password", { login: "marina", password })).toBe(true);
    expect((await refusalOf(gm.snapshot())).status).toBe(401);
  });
});
