import fs from "node:fs";
import { open, readdir } from "node:fs/promises";
import { join } from "node:path";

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

export function canSync(stats: fs.Stats): boolean {
  return stats.isFile() || (stats.isDirectory() && process.platform !== "win32");
}
