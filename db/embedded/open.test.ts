import fs from "node:fs";
import { cp, mkdir, mkdtemp, rename, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { sql } from "drizzle-orm";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import type { Database } from "../database";
import { isOutage } from "../outage";
import { selectRows } from "../rows";
import { errorCode } from "../setup-error";
import { DURABLE_START_PARAMS, DurableFiles } from "./durable-files";
import { lockFolder } from "./folder-lock";
import { dropMoments, Moment } from "./moment";
import { openEmbedded, POSTGRES_MAJOR } from "./open";
import { upkeep } from "./upkeep";

let dataDir: string;
let database: Database;
const troubles: unknown[] = [];

const value = async (query: string) =>
  Object.values((await selectRows(database.db, sql.raw(query)))[0])[0];

beforeAll(async () => {
  dataDir = await mkdtemp(join(tmpdir(), "shirma-"));
  // As a kill leaves a first start.
  await mkdir(join(dataDir, "database"));
  await writeFile(join(dataDir, "database", "PG_VERSION"), "");
  await writeFile(join(dataDir, "database.unfinished"), "");
  database = await openEmbedded({ dataDir, onTrouble: (error) => troubles.push(error) });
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
  // In this thread, where its calls can be seen.
  const folder = join(dataDir, "seen");
  await database.db.execute(sql`checkpoint`);
  await cp(join(dataDir, "database"), folder, { recursive: true });
  const postgres = new PGlite({ fs: new DurableFiles(folder), startParams: DURABLE_START_PARAMS });
  const { rows } = await postgres.query("select pg_walfile_name(pg_current_wal_lsn()) as name");
  const log = join(folder, "pg_wal", rows[0].name);
  const fsyncSync = fs.fsyncSync;
  const synced: number[] = [];
  const spy = vi.spyOn(fs, "fsyncSync").mockImplementation((descriptor) => {
    synced.push(fs.fstatSync(descriptor).ino);
    fsyncSync(descriptor);
  });
  for (let face = 1; face <= 6; face++) {
    synced.length = 0;
    await postgres.query("insert into rolls values ($1)", [face]);
    expect(synced).toContain(fs.statSync(log).ino);
  }
  spy.mockRestore();
  await postgres.close();
  for (const [setting, expected] of [
    ["fsync", "on"],
    ["wal_sync_method", "fsync"],
    ["synchronous_commit", "on"],
  ]) {
    expect(await value(`show ${setting}`)).toBe(expected);
  }
});

test("among failing statements and transactions, each caller gets its own answer", async () => {
  const ask = async (n: number) => {
    if (n % 5 === 0) return database.prepared("divide", "select 1 / ($1::int * 0)", [n]);
    if (n % 7 === 0) return database.db.transaction((tx) => tx.execute(sql`select ${n}, nothing`));
    return (await database.prepared("echo", "select $1::int as n", [n]))[0].n;
  };
  const numbers = Array.from({ length: 100 }, (_, n) => n);
  const answers = await Promise.all(numbers.map((n) => ask(n).catch(errorCode)));
  expect(answers).toEqual(numbers.map((n) => (n % 5 ? (n % 7 ? n : "42703") : "22012")));
});

test("a moment keeps the rows as they were, whatever is done while it is read", async () => {
  const run = (text: string) => database.db.execute(sql.raw(text));
  await run(`create table lines (id int primary key, said text);
    insert into lines select n, repeat(md5(n::text), 10) from generate_series(1, 1500) n`);
  const columns = ["id", "said"].map((name) => ({ name, type: "text" }));
  const table = { name: "lines", columns, parents: [] };
  const then = await selectRows(database.db, sql`select id::text, said from lines`);

  const moment = await Moment.take(database.db, [table]);
  const read = [];
  let round = 0;
  for await (const rows of moment.read(table, 200)) {
    read.push(...rows);
    round += 1;
    await run(`update lines set said = 'changed ${round}' where id % 17 = ${round % 5};
      delete from lines where id % 23 = ${round};
      insert into lines values (${-round}, 'new')`);
    await run("update lines set said = 'rolled back'; select 1 / 0").catch(() => undefined);
    await run("vacuum lines");
  }
  expect(read).toEqual(then.map(({ id, said }) => [id, said]));

  // As a kill leaves it.
  await dropMoments(database.db);
  expect(await value("select count(*)::int from pg_trigger where not tgisinternal")).toBe(0);
});

test("when Postgres dies, it is started again with all that it acknowledged", async () => {
  const heard = vi.fn();
  await database.listen("news", heard, () => undefined);
  await database.db.execute(sql`insert into rolls values (20)`);

  const control = join(dataDir, "database/global/pg_control");
  await rename(control, `${control}.away`);
  const failure = await value("checkpoint").catch((error) => error);
  await rename(`${control}.away`, control);
  expect(isOutage(failure)).toBe(true);
  await vi.waitFor(() => expect(troubles).toHaveLength(1));

  expect(await value("select max(face) from rolls")).toBe(20);
  await database.db.execute(sql`notify news, 'again'`);
  expect(heard).toHaveBeenCalledExactlyOnceWith("again");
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
