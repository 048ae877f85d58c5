import { existsSync } from "node:fs";
import { join } from "node:path";
import { connect } from "@/db/connect";
import { visitLockHolder } from "@/db/embedded/folder-lock";
import { readMigrations, refuseNewerSchema, schemaVersion } from "@/db/migrate";
import { SetupError } from "@/db/setup-error";
import type { Config } from "@/server/config";
import { MIGRATIONS_FOLDER } from "@/server/paths";
import { runErrand, sendErrand, type Errand } from "./errands";

export async function runFromTerminal(config: Config, errand: Errand): Promise<string> {
  if (config.databaseUrl === undefined) {
    if (!existsSync(join(config.dataDir, "database"))) throw nothingIn(config.dataDir);
    const server = await visitLockHolder(config.dataDir);
    if (server !== null) return sendErrand(server, errand);
  }
  const database = await connect({ ...config, onTrouble: console.error });
  try {
    const version = await schemaVersion(database.db);
    if (version === 0) throw nothingIn("this database");
    refuseNewerSchema(version, readMigrations(MIGRATIONS_FOLDER));
    return await runErrand(database, errand);
  } finally {
    await database.close();
  }
}

function nothingIn(place: string): SetupError {
  return new SetupError(
    `Shirma has no data in ${place}: give the same DATA_DIR or DATABASE_URL as the server has.`,
  );
}
