import type { Disk } from "@/db/database";
import { readMigrations } from "@/db/migrate";
import { AutomaticBackups } from "./backup/automatic";
import type { Foundation } from "./foundation";
import type { Log } from "./log";
import { MIGRATIONS_FOLDER } from "./paths";
import { CommitPruner } from "./table/pruning";

const EVERY_MS = 30 * 60_000;

/**
 * Watches the disk, prunes old commits and makes the daily backup, all beside play. It looks at
 * once too, since many servers run only on game evenings. Gives the function that stops it.
 */
export async function startHousekeeping({
  config,
  database,
  log,
}: Pick<Foundation, "config" | "database" | "log">): Promise<() => Promise<void>> {
  await database.guardDisk?.((disk) => tellOfDisk(log, disk));
  const pruner = new CommitPruner(database.db);
  const backups = new AutomaticBackups(database, readMigrations(MIGRATIONS_FOLDER), config.dataDir);
  let stopped = false;
  let working: Promise<void> | undefined;

  async function round(): Promise<void> {
    if (database.disk?.state === "full") return;
    await pruner.prune().catch((err: unknown) => log.warn({ err }, "could not prune old commits"));
    if (database.kind !== "embedded" || stopped) return;
    try {
      const path = await backups.makeIfDue();
      if (path !== null) log.info({ path }, "backed up");
    } catch (err) {
      if (!stopped) log.error({ err }, "the daily backup failed");
    }
  }

  const begin = (): void => void (working ??= round().finally(() => (working = undefined)));
  const timer = setInterval(begin, EVERY_MS).unref();
  begin();
  return async () => {
    stopped = true;
    clearInterval(timer);
    pruner.stop();
    backups.stop();
    await working;
  };
}

function tellOfDisk(log: Log, { state, folder, freeMegabytes }: Disk): void {
  const facts = { folder, freeMegabytes };
  if (state === "full") log.error(facts, "the disk is full: nothing is saved until there is room");
  else if (state === "low") log.warn(facts, "the disk is nearly full: saving works for now");
  else log.info(facts, "the disk has room again");
}
