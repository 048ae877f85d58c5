import { existsSync } from "node:fs";
import { mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import type { Socket } from "node:net";
import { join } from "node:path";
import pg from "pg";
import type { Database } from "../database";
import { DISK_FULL, isDiskFull } from "../outage";
import { pooled } from "../pooled";
import { errorCode, SetupError } from "../setup-error";
import { DISK_MB, DiskWatch } from "./disk";
import { Engine } from "./engine";
import { lockFolder } from "./folder-lock";
import { dropMoments } from "./moment";
import { SEED_NAME, unpackSeed } from "./seed";
import { syncFolder } from "./sync-folder";
import { startUpkeep } from "./upkeep";
import { Wire } from "./wire";

/** Of the pinned PGlite. A data folder opens only in the major version that made it. */
export const POSTGRES_MAJOR = "19";

/** SQLSTATE. Nothing but a full disk makes this database read-only. */
const READ_ONLY = "25006";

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
  const disk = new DiskWatch(dataDir, onTrouble);
  await checkWritable(disk);
  const unlock = await lockFolder(dataDir, onVisitor);
  const noticeFullDisk = (error: unknown): void => {
    if (isDiskFull(error) && disk.state !== "full") void disk.check({ refused: true });
  };
  const engine = new Engine(join(dataDir, "database"), (error) => {
    onTrouble(error);
    noticeFullDisk(error);
  });
  await start(engine, disk, options).catch(async (error: unknown) => {
    await engine.close().finally(unlock);
    throw error;
  });

  const listeners: { channel: string; onNotify: (payload: string) => void }[] = [];
  // The session is lost if Postgres crashes, so each connection sets it up afresh.
  const session = (): string =>
    [
      `set default_transaction_read_only = ${disk.guarding}`,
      ...listeners.map(({ channel }) => `listen ${pg.escapeIdentifier(channel)}`),
    ].join(";");
  const pool = new pg.Pool({
    stream: () => new Wire(engine),
    ssl: false,
    max: 1,
    idleTimeoutMillis: 0,
    async onConnect(client) {
      client.on("notification", ({ channel, payload = "" }) => {
        for (const each of listeners) if (each.channel === channel) each.onNotify(payload);
      });
      await client.query(session());
    },
  });
  // The engine has told of it.
  pool.on("error", () => undefined);
  pool.on("connect", ({ connection }) => {
    connection.prependListener("errorMessage", (error: pg.DatabaseError) => {
      if (error.code === READ_ONLY) error.code = DISK_FULL;
      else noticeFullDisk(error);
    });
  });
  const { db, prepared } = pooled(pool);
  if (disk.state !== "full") await dropMoments(db);
  const stopUpkeep = startUpkeep(db, disk, onTrouble);
  return {
    kind: "embedded",
    db,
    prepared,
    disk,
    guardDisk: (onChange) =>
      disk.guard(async () => {
        onChange(disk);
        await pool.query(session());
      }),
    async listen(channel, onNotify): Promise<void> {
      listeners.push({ channel, onNotify });
      await pool.query(session());
    },
    async close(): Promise<void> {
      await Promise.all([stopUpkeep(), disk.stop()]);
      await pool.end();
      await engine.close().finally(unlock);
    },
  };
}

async function start(engine: Engine, disk: DiskWatch, options: EmbeddedOptions): Promise<void> {
  const { dataDir, onProgress } = options;
  const folder = join(dataDir, "database");
  // It stands only while the database is first made, so what lies beside it holds no one's data.
  const unfinished = join(dataDir, "database.unfinished");
  if (existsSync(unfinished)) await rm(folder, { recursive: true, force: true });

  const fresh = !existsSync(folder);
  if (fresh) {
    if (disk.state === "full") throw noRoom(dataDir);
    onProgress?.("Creating the database…");
    await writeFile(unfinished, "");
  } else {
    await checkVersion(dataDir, folder);
  }
  const seed = join(import.meta.dirname, SEED_NAME);
  if (fresh && existsSync(seed)) await unpackSeed(seed, folder);
  await engine.start().catch(async (cause: unknown) => {
    await disk.makeRoom();
    throw isDiskFull(cause) || disk.state === "full" ? noRoom(dataDir) : damaged(dataDir, cause);
  });
  if (fresh) {
    await syncFolder(folder);
    await rm(unfinished);
    await syncFolder(dataDir, { recursive: false });
  }
}

async function checkWritable(disk: DiskWatch): Promise<void> {
  const dataDir = disk.folder;
  try {
    await disk.makeRoom();
    await mkdir(dataDir, { recursive: true, mode: 0o700 });
    await rm(await mkdtemp(join(dataDir, "probe-")), { recursive: true });
  } catch (cause) {
    if (isDiskFull(cause)) throw noRoom(dataDir);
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

function noRoom(dataDir: string): SetupError {
  return new SetupError(
    `The disk that holds ${dataDir} is full, and nothing is lost: free ${DISK_MB.low} MB there, then start Shirma again.`,
  );
}

function damaged(dataDir: string, cause: unknown): SetupError {
  return new SetupError(
    `The database in ${dataDir} cannot be opened: check that this user may read and write it, or move its "database" folder aside and run "shirma restore" with a file from its "backups" folder.`,
    { cause },
  );
}
