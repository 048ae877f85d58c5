import fs from "node:fs";
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { sql } from "drizzle-orm";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import type { Database } from "../database";
import { selectRows } from "../rows";
import { lockFolder } from "./folder-lock";
import { openEmbedded, POSTGRES_MAJOR } from "./open";
import { upkeep } from "./upkeep";

let dataDir: string;
let database: Database;

const value = async (query: string) =>
  Object.values((await selectRows(database.db, sql.raw(query)))[0])[0];

beforeAll(async () => {
  dataDir = await mkdtemp(join(tmpdir(), "shirma-"));
  // As a kill leaves a first start.
  await mkdir(join(dataDir, "database"));
  await writeFile(join(dataDir, "database", "PG_VERSION"), "");
  await writeFile(join(dataDir, "database.unfinished"), "");
  database = await openEmbedded({ dataDir, onTrouble: console.error });
  await database.db.execute(sql`create table rolls (face integer)`);
}, 120_000);

afterAll(async () => {
  await database.close();
  await rm(dataDir, { recursive: true });
});

test("the version that folders are checked against is the one embedded", async () => {
  expect(await value("show server_version")).toMatch(new RegExp(`^${POSTGRES_MAJOR}\\b`));
});

test("each commit syncs the write-ahead log before it returns", async () => {
  const log = join(
    dataDir,
    "database/pg_wal",
    await value("select pg_walfile_name(pg_current_wal_lsn())"),
  );
  const fsyncSync = fs.fsyncSync;
  const synced: number[] = [];
  const spy = vi.spyOn(fs, "fsyncSync").mockImplementation((descriptor) => {
    synced.push(fs.fstatSync(descriptor).ino);
    fsyncSync(descriptor);
  });
  for (let face = 1; face <= 6; face++) {
    synced.length = 0;
    await database.prepared("roll", "insert into rolls values ($1)", [face]);
    expect(synced).toContain(fs.statSync(log).ino);
  }
  spy.mockRestore();
});

test("upkeep gives back the room of dead rows, and takes a checkpoint", async () => {
  await database.db.execute(sql`insert into rolls select generate_series(1, 20000)`);
  await database.db.execute(sql`delete from rolls`);
  const size = "select pg_relation_size('rolls')::integer";
  const checkpoint = "select checkpoint_lsn::text from pg_control_checkpoint()";
  const before = await value(checkpoint);
  expect(await value(size)).toBeGreaterThan(500_000);

  await upkeep(database.db);

  expect(await value(size)).toBe(0);
  expect(await value(checkpoint)).not.toBe(before);
});

test.each([
  ["a short path", "short"],
  ["a path too long for a socket", "long".repeat(40)],
])("of several that race for a folder with %s, one gets it until it lets go", async (_, name) => {
  const folder = join(dataDir, name);
  await mkdir(folder);
  const lock = () => lockFolder(folder, (socket) => socket.destroy());

  const race = await Promise.allSettled([lock(), lock(), lock()]);
  const winners = race.filter((result) => result.status === "fulfilled");
  expect(winners).toHaveLength(1);

  await winners[0].value();
  const release = await lock();
  await release();
});
