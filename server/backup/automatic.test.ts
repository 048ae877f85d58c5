import { mkdtemp, readdir, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { sql } from "drizzle-orm";
import { afterAll, beforeAll, expect, test } from "vitest";
import type { Database } from "@/db/database";
import { readMigrations, schemaVersion } from "@/db/migrate";
import { selectRows } from "@/db/rows";
import { campaigns } from "@/db/schema/campaign";
import { readConfig } from "../config";
import { createLog } from "../log";
import { MIGRATIONS_FOLDER } from "../paths";
import { openStore } from "../store";
import { CommitPruner } from "../table/pruning";
import { AutomaticBackups } from "./automatic";
import { restoreBackup } from "./backup-file";

const released = readMigrations(MIGRATIONS_FOLDER);
const upgrade = { ...released[0], sql: [`UPDATE "campaigns" SET "name" = "name" || ', upgraded'`] };
const upgraded = [...released, upgrade];
const log = createLog({ write: () => undefined });

let dataDir: string;
let database: Database;

const open = (migrations = released) =>
  openStore(readConfig({ DATA_DIR: dataDir }), log, migrations);
const names = () => selectRows(database.db, sql`select name from campaigns`);
const hoursOn = (hours: number) => new Date(Date.now() + hours * 3_600_000);
const kept = async (occasion: string) =>
  (await readdir(join(dataDir, "backups"))).filter((name) => name.startsWith(occasion));

beforeAll(async () => {
  dataDir = await mkdtemp(join(tmpdir(), "shirma-"));
  database = await open();
  await database.db.insert(campaigns).values({ id: "c", name: "Night Shift", ruleset: "zone" });
}, 120_000);

afterAll(async () => {
  await database.close();
  await rm(dataDir, { recursive: true });
});

test("a daily backup waits for its day", async () => {
  const backups = new AutomaticBackups(database, released, dataDir);
  expect(await backups.makeIfDue()).not.toBeNull();
  expect(await backups.makeIfDue(hoursOn(23))).toBeNull();
  expect(await backups.makeIfDue(hoursOn(25))).not.toBeNull();
});

test("a migration is preceded by a backup, which restores through that same migration", async () => {
  await database.close();
  database = await open(upgraded);
  expect(await names()).toEqual([{ name: "Night Shift, upgraded" }]);

  const [before] = await kept("before-upgrade");
  await database.db.delete(campaigns);
  await restoreBackup(database.db, upgraded, join(dataDir, "backups", before));
  expect(await names()).toEqual([{ name: "Night Shift, upgraded" }]);
  expect(await schemaVersion(database.db)).toBe(upgraded.length);
});

test("the last seven of each occasion are kept", async () => {
  const backups = new AutomaticBackups(database, upgraded, dataDir);
  const made = [];
  for (let day = 2; day < 10; day++) made.push(await backups.makeIfDue(hoursOn(24 * day)));
  expect((await kept("daily")).map((name) => join(dataDir, "backups", name))).toEqual(
    made.slice(1),
  );
  expect(await kept("before-upgrade")).toHaveLength(1);
});

test("old commits lose their bodies and keep their keys", async () => {
  await database.db.execute(sql`
    insert into commits (campaign_id, seq, seat_id, key, body, at)
    select 'c', n, 's', n, '{}', now() - (n <= 1200)::int * interval '2 days'
    from generate_series(1, 2500) n;
    update campaigns set seq = 2500`);
  const pruner = new CommitPruner(database.db);
  const left = () =>
    selectRows(
      database.db,
      sql`select count(key)::int as keys, count(body)::int as bodies,
        min(seq) filter (where body is not null) as oldest from commits`,
    );
  await pruner.prune();
  expect(await left()).toEqual([{ keys: 2500, bodies: 1300, oldest: 1201 }]);
  await pruner.prune(hoursOn(25).getTime());
  expect(await left()).toEqual([{ keys: 2500, bodies: 1000, oldest: 1501 }]);
});

test("a migration that fails changes nothing", async () => {
  await database.close();
  const broken = { ...upgrade, sql: [...upgrade.sql, "not sql"] };
  await expect(open([...upgraded, broken])).rejects.toThrow("not sql");
  database = await open(upgraded);
  expect(await names()).toEqual([{ name: "Night Shift, upgraded" }]);
});
