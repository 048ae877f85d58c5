import { access, constants } from "node:fs/promises";
import { holdsData, othersConnected } from "@/db/backup/load";
import { connect } from "@/db/connect";
import { readMigrations, refuseNewerSchema, requireUtf8, schemaVersion } from "@/db/migrate";
import { endEpoch } from "@/db/queries/history";
import { errorCode, SetupError } from "@/db/setup-error";
import { AutomaticBackups } from "@/server/backup/automatic";
import { restoreBackup } from "@/server/backup/backup-file";
import type { Config } from "@/server/config";
import { UnreadableFile, type FileFault } from "@/server/json-lines";
import { MIGRATIONS_FOLDER } from "@/server/paths";

const FAULTS: Record<FileFault, string> = {
  foreign: 'is not a backup of Shirma: give a file made by "shirma backup"',
  truncated: "is cut short: copy it again, or use another backup",
  damaged: "is damaged: use another backup",
  "too-large": "is too large: use another backup",
  inflated: "is too large: use another backup",
  newer: "was made by a newer release: update Shirma, then restore it",
};

export async function restore(config: Config, path: string, replace: boolean): Promise<string> {
  await access(path, constants.R_OK).catch((error: unknown) => {
    throw new SetupError(`Cannot read ${path} (${errorCode(error)}): check the file's name.`);
  });
  const migrations = readMigrations(MIGRATIONS_FOLDER);
  const database = await connect({ ...config, onTrouble: console.error, onProgress: console.log });
  const { db } = database;
  const backups = new AutomaticBackups(database, migrations, config.dataDir);
  try {
    await requireUtf8(db);
    refuseNewerSchema(await schemaVersion(db), migrations);
    if (await othersConnected(db)) {
      throw new SetupError("Shirma is running on this database: stop it, then restore.");
    }
    if (await holdsData(db, migrations)) {
      if (!replace) {
        throw new SetupError(
          "This server already has accounts: add --replace to overwrite everything on it, or restore into an empty database.",
        );
      }
      console.log(`Saved the present data to ${await backups.make("before-restore")}.`);
    }
    await restoreBackup(db, migrations, path);
    await endEpoch(db);
    await backups.rotate("before-restore", path);
    return `Restored everything from ${path}. Start Shirma as usual.`;
  } catch (error) {
    if (errorCode(error) === "EISDIR") throw new SetupError(`${path} ${FAULTS.foreign}.`);
    if (!(error instanceof UnreadableFile)) throw error;
    throw new SetupError(`Nothing was changed, because ${path} ${FAULTS[error.fault]}.`);
  } finally {
    await database.close();
  }
}
