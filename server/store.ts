import { connect } from "@/db/connect";
import type { Database } from "@/db/database";
import { migrate, readMigrations, schemaVersion } from "@/db/migrate";
import { errorCode, SetupError } from "@/db/setup-error";
import { AutomaticBackups, BACKUP_CHECK_INTERVAL_MS } from "./backup/automatic";
import { answerErrand } from "./cli/errands";
import type { Config } from "./config";
import type { Log } from "./log";
import { MIGRATIONS_FOLDER } from "./paths";

/** Opens the server's database and brings it up to date. The embedded one also backs itself up. */
export async function openStore(
  config: Config,
  log: Log,
  migrations = readMigrations(MIGRATIONS_FOLDER),
): Promise<Database> {
  let ready: Database | undefined = undefined;
  const database = await connect({
    ...config,
    onProgress: console.log,
    onTrouble: (err) => log.warn({ err }, "database trouble"),
    onVisitor: (socket) => void (ready ? answerErrand(ready.db, socket) : socket.destroy()),
  });
  const backups =
    database.kind === "embedded"
      ? new AutomaticBackups(database.db, migrations, config.dataDir)
      : undefined;

  try {
    const version = await schemaVersion(database.db);
    if (version > 0 && version < migrations.length) {
      console.log("Upgrading the database…");
      await backups?.make("before-upgrade");
    }
    await migrate(database.db, migrations);
  } catch (error) {
    await database.close();
    throw errorCode(error) === "42501" ? mayNotCreate(error) : error;
  }

  if (backups !== undefined) await backUpDaily(backups, log);
  ready = database;
  return database;
}

/** It looks at start too, since many servers run only on game evenings. */
async function backUpDaily(backups: AutomaticBackups, log: Log): Promise<void> {
  const check = (): Promise<void> =>
    backups.makeIfDue().then(
      (path) => void (path !== null && log.info({ path }, "backed up")),
      (err: unknown) => log.error({ err }, "the daily backup failed"),
    );
  setInterval(check, BACKUP_CHECK_INTERVAL_MS).unref();
  await check();
}

function mayNotCreate(cause: unknown): SetupError {
  return new SetupError(
    "The user in DATABASE_URL may not create or change tables: make it the owner of that database.",
    { cause },
  );
}
