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

test("a daily backup waits for its day, and then some hours for a pause in play", async () => {
  const backups = new AutomaticBackups(database.db, released, dataDir);
  const madeWhilePlayingAt = async (hours: number) => {
    await database.db.update(campaigns).set({ playedAt: hoursOn(hours) });
    return (await backups.makeIfDue(hoursOn(hours))) !== null;
  };
  expect(await backups.makeIfDue()).not.toBeNull();
  expect(await backups.makeIfDue(hoursOn(23))).toBeNull();
  expect(await backups.makeIfDue(hoursOn(25))).not.toBeNull();
  expect(await madeWhilePlayingAt(26)).toBe(false);
  expect(await madeWhilePlayingAt(31)).toBe(true);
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
  const backups = new AutomaticBackups(database.db, upgraded, dataDir);
  const made = [];
  for (let day = 2; day < 10; day++) made.push(await backups.make("daily", hoursOn(24 * day)));
  expect((await kept("daily")).map((name) => join(dataDir, "backups", name))).toEqual(
    made.slice(1),
  );
  expect(await kept("before-upgrade")).toHaveLength(1);
});

test("a migration that fails changes nothing", async () => {
  await database.close();
  const broken = { ...upgrade, sql: [...upgrade.sql, "not sql"] };
  await expect(open([...upgraded, broken])).rejects.toThrow("not sql");
  database = await open(upgraded);
  expect(await names()).toEqual([{ name: "Night Shift, upgraded" }]);
});
