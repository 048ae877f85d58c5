import { connect } from "@/db/connect";
import type { Database } from "@/db/database";
import { migrate, readMigrations, requireUtf8, schemaVersion } from "@/db/migrate";
import { isDiskFull } from "@/db/outage";
import { errorCode, SetupError } from "@/db/setup-error";
import { AutomaticBackups } from "./backup/automatic";
import { answerErrand } from "./cli/errands";
import type { Config } from "./config";
import type { Log } from "./log";
import { MIGRATIONS_FOLDER } from "./paths";

/** Opens the server's database and brings it up to date. The embedded one is backed up first. */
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
    onVisitor: (socket) => void (ready ? answerErrand(ready, socket) : socket.destroy()),
  });
  try {
    await requireUtf8(database.db);
    const version = await schemaVersion(database.db);
    if (version > 0 && version < migrations.length) {
      console.log("Upgrading the database…");
      if (database.kind === "embedded") {
        const backups = new AutomaticBackups(database, migrations, config.dataDir);
        await backups.make("before-upgrade");
        await backups.rotate("before-upgrade");
      }
    }
    await migrate(database.db, migrations);
  } catch (error) {
    await database.close();
    if (isDiskFull(error) && database.disk) throw noRoomToUpgrade(database.disk.folder, error);
    throw errorCode(error) === "42501" ? mayNotCreate(error) : error;
  }
  ready = database;
  return database;
}

function noRoomToUpgrade(folder: string, cause: unknown): SetupError {
  return new SetupError(
    `The disk that holds ${folder} has no room for a backup and the upgrade, and nothing is lost: free some, then start Shirma again.`,
    { cause },
  );
}

function mayNotCreate(cause: unknown): SetupError {
  return new SetupError(
    "The user in DATABASE_URL may not create or change tables: make it the owner of that database.",
    { cause },
  );
}
