import fs from "node:fs";
import { open, readdir } from "node:fs/promises";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { NodeFS } from "@electric-sql/pglite/nodefs";

/** Emscripten's number for an I/O error, on which Postgres stops rather than carry on unsynced. */
const EIO = 29;

/** PGlite's defaults, without the flag that turns syncing off. Its fdatasync does nothing. */
export const DURABLE_START_PARAMS = [
  ...PGlite.defaultStartParams.filter((param) => param !== "-F"),
  ...["fsync=on", "wal_sync_method=fsync"].flatMap((setting) => ["-c", setting]),
];

/** PGlite's Node file system, with the fsync that it lacks. */
export class DurableFiles extends NodeFS {
  override async init(...given: Parameters<NodeFS["init"]>): ReturnType<NodeFS["init"]> {
    const { emscriptenOpts } = await super.init(...given);
    emscriptenOpts.preRun?.push((module) => {
      Object.assign(Reflect.get(module.NODEFS, "stream_ops"), { fsync });
    });
    return { emscriptenOpts };
  }
}

function fsync({ nfd }: { readonly nfd?: number }): number {
  try {
    if (nfd !== undefined && canSync(fs.fstatSync(nfd))) fs.fsyncSync(nfd);
    return 0;
  } catch {
    return EIO;
  }
}

/** A new database is copied into place by PGlite, outside Postgres, so nothing has synced it. */
export async function syncFolder(folder: string, { recursive = true } = {}): Promise<void> {
  for (const name of [...(await readdir(folder, { recursive })), "."]) {
    const path = join(folder, name);
    const stats = fs.statSync(path);
    if (!canSync(stats)) continue;
    const file = await open(path, stats.isFile() ? "r+" : "r");
    await file.sync().finally(() => file.close());
  }
}

function canSync(stats: fs.Stats): boolean {
  return stats.isFile() || (stats.isDirectory() && process.platform !== "win32");
}
