import { existsSync } from "node:fs";
import { mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import type { Socket } from "node:net";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { drizzle } from "drizzle-orm/pglite";
import type { Database } from "../database";
import { errorCode, SetupError } from "../setup-error";
import { DURABLE_START_PARAMS, DurableFiles, syncFolder } from "./durable-files";
import { lockFolder } from "./folder-lock";
import { upkeep, UPKEEP_INTERVAL_MS } from "./upkeep";

/** Of the pinned PGlite. A data folder opens only in the major version that made it. */
export const POSTGRES_MAJOR = "19";

export interface EmbeddedOptions {
  readonly dataDir: string;
  /** Told of trouble that no query is waiting on, such as a dropped idle connection. */
  readonly onTrouble: (error: unknown) => void;
  /** Told before a step that takes a while. */
  readonly onProgress?: (sentence: string) => void;
  /** Given each connection that another process makes to the folder's lock. */
  readonly onVisitor?: (socket: Socket) => void;
}

export async function openEmbedded(options: EmbeddedOptions): Promise<Database> {
  const { dataDir, onTrouble, onVisitor = (socket): void => void socket.destroy() } = options;
  await checkWritable(dataDir);
  const unlock = await lockFolder(dataDir, onVisitor);
  const client = await start(options).catch(async (error: unknown) => {
    await unlock();
    throw error;
  });
  const db = drizzle(client);
  const timer = setInterval(() => upkeep(db).catch(onTrouble), UPKEEP_INTERVAL_MS).unref();
  return {
    kind: "embedded",
    db,
    async prepared<Row>(_name: string, text: string, values: readonly unknown[]): Promise<Row[]> {
      return (await client.query<Row>(text, [...values])).rows;
    },
    async listen(channel, onNotify): Promise<void> {
      await client.listen(channel, onNotify);
    },
    async close(): Promise<void> {
      clearInterval(timer);
      await client.close().finally(unlock);
    },
  };
}

async function start({ dataDir, onProgress }: EmbeddedOptions): Promise<PGlite> {
  const folder = join(dataDir, "database");
  // It stands only while the database is first made, so what lies beside it holds no one's data.
  const unfinished = join(dataDir, "database.unfinished");
  if (existsSync(unfinished)) await rm(folder, { recursive: true, force: true });

  const fresh = !existsSync(folder);
  if (fresh) {
    onProgress?.("Creating the database…");
    await writeFile(unfinished, "");
  } else {
    await checkVersion(dataDir, folder);
  }
  const client = await PGlite.create({
    fs: new DurableFiles(folder),
    startParams: [...DURABLE_START_PARAMS, "-c", "default_statistics_target=10"],
  }).catch((cause: unknown) => {
    throw damaged(dataDir, cause);
  });
  if (fresh) {
    await syncFolder(folder);
    await rm(unfinished);
    await syncFolder(dataDir, { recursive: false });
  }
  return client;
}

async function checkWritable(dataDir: string): Promise<void> {
  try {
    await mkdir(dataDir, { recursive: true, mode: 0o700 });
    await rm(await mkdtemp(join(dataDir, "probe-")), { recursive: true });
  } catch (cause) {
    throw new SetupError(
      `Cannot write to the data folder ${dataDir} (${errorCode(cause)}): let this user write to it, or set DATA_DIR to another folder.`,
      { cause },
    );
  }
}

async function checkVersion(dataDir: string, folder: string): Promise<void> {
  const found = await readFile(join(folder, "PG_VERSION"), "utf8").catch((cause: unknown) => {
    throw damaged(dataDir, cause);
  });
  if (found.trim() === POSTGRES_MAJOR) return;
  throw new SetupError(
    `The data folder ${dataDir} was made by Postgres ${found.trim()} and this release embeds ${POSTGRES_MAJOR}: run "shirma backup" with the release that made it, then "shirma restore" into a new folder.`,
  );
}

function damaged(dataDir: string, cause: unknown): SetupError {
  return new SetupError(
    `The database in ${dataDir} cannot be opened: check that this user may read and write it, or move its "database" folder aside and run "shirma restore" with a file from its "backups" folder.`,
    { cause },
  );
}
