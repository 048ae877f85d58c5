import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, openSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join, resolve } from "node:path";
import { sql } from "drizzle-orm";
import { expect, onTestFinished, test, vi } from "vitest";
import { openEmbedded } from "@/db/embedded/open";
import { isDiskFull } from "@/db/outage";
import { selectRows } from "@/db/rows";
import { Client, refusalOf } from "../support/client";
import { shirma } from "../support/command-line";
import { embeddedDataFolder, temporaryFolder } from "../support/data-folder";
import { EXHAUSTIVE } from "../support/exhaustive";
import { said, wholeLog } from "../support/follower";
import { openTable, PASSWORD } from "../support/seats";
import { SHIPPED, startServer } from "../support/server";
import { canMount, mountSmallDisk } from "../support/small-disk";
import { until } from "../support/until";

const FULL = { status: 503, code: "disk-full" };
const say = (text: string) => ({ type: "chat.say", text });

async function smallDisk() {
  const disk = await mountSmallDisk(250);
  onTestFinished(() => disk.remove());
  return { ...disk, dataDir: await embeddedDataFolder(disk.folder) };
}

test.runIf(canMount)("a full disk is foretold and named, and stops only writing", async () => {
  const disk = await smallDisk();
  const server = await startServer({ database: "embedded", env: { DATA_DIR: disk.dataDir } });
  onTestFinished(() => server.kill());
  const owner = new Client(server);
  const login = { login: "marina", password: PASSWORD };
  const token = server.ownerPath?.split("/").at(-1);
  await owner.api.account.register.mutate({ ...login, name: "Marina", token });
  await owner.signIn("password", login);
  const gm = await openTable(owner);
  await gm.command(say("before"));
  const health = async () => (await owner.fetch("/api/health")).status;
  expect(await (await owner.fetch("/")).text()).toMatch(/role="alert"[^>]*>[^<]*only \d+ MB left/);

  await disk.fill();
  await until("the disk to be found full", async () => (await health()) === 503);
  expect(await refusalOf(gm.command(say("after"), "kept"))).toMatchObject(FULL);
  expect(said(await wholeLog(gm))).toEqual(["before"]);
  expect(server.errors).toEqual([expect.stringContaining(disk.dataDir)]);
  const elsewhere = join(await temporaryFolder(), "copy");
  expect(await shirma(["backup", elsewhere], server.env)).toMatchObject({ code: 0 });

  expect(await server.stop()).toBe(0);
  await server.start();
  expect(await owner.signIn("password", login)).toBe(true);
  expect(await refusalOf(gm.command(say("after"), "kept"))).toMatchObject(FULL);
  expect(said(await wholeLog(gm))).toEqual(["before"]);

  await disk.free();
  await until("the room to be found", async () => (await health()) === 200);
  await gm.command(say("after"), "kept");
  expect(said(await wholeLog(gm))).toEqual(["before", "after"]);

  await server.stop();
  await rm(join(disk.dataDir, "reserve"));
  await disk.fill();
  const { code, said: sentence } = await shirma([], server.env);
  expect([code, sentence]).toEqual([1, expect.stringMatching(/^The disk .* is full, and nothing/)]);
});

test.runIf(canMount && EXHAUSTIVE)("a log that cannot grow does not hang Postgres", async () => {
  const disk = await smallDisk();
  const troubles: unknown[] = [];
  const database = await openEmbedded({ ...disk, onTrouble: (error) => troubles.push(error) });
  onTestFinished(() => database.close());
  const { db } = database;
  // The watch's next look never comes, so that Postgres is the first to find the disk full.
  vi.useFakeTimers({ toFake: ["setInterval"] });
  await database.guardDisk?.(() => undefined).finally(() => vi.useRealTimers());
  await db.execute(sql`create table rolls as select 20 as face`);

  await disk.fill();
  const long = sql`select pg_logical_emit_message(true, 'test', repeat('x', 20000000))`;
  expect(isDiskFull(await db.execute(long).catch((error) => error))).toBe(true);
  await vi.waitFor(() => expect(String(troubles[0])).toMatch(/PANIC.*No space left/));
  expect(await selectRows(db, sql`select face from rolls`)).toEqual([{ face: 20 }]);
  expect(database.disk?.state).toBe("full");
});

test.runIf(existsSync("/dev/full"))(
  "a log that cannot be written does not hold up a stop",
  async () => {
    const DATA_DIR = await embeddedDataFolder();
    const server = spawn(process.execPath, [resolve(SHIPPED)], {
      cwd: DATA_DIR,
      env: { NODE_ENV: "production", HOST: "127.0.0.1", PORT: "0", DATA_DIR },
      stdio: ["ignore", "pipe", openSync("/dev/full", "w")],
    });
    onTestFinished(() => void server.kill("SIGKILL"));
    let printed = "";
    server.stdout.on("data", (text) => (printed += text));
    await until("the server to start", () => printed.includes("is ready"), 100_000);
    server.kill();
    expect(await once(server, "exit")).toEqual([0, null]);
  },
);
