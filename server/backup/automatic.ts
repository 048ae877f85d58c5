import { mkdir, readdir, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import type { Db } from "@/db/database";
import type { Migration } from "@/db/migrate";
import { lastPlayedAt } from "@/db/queries/activity";
import { writeBackup } from "./backup-file";

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
const KEPT = 7;

export const BACKUP_CHECK_INTERVAL_MS = 30 * MINUTE;
const BACKUP_ENDING = ".shirma-backup";

type Occasion = "daily" | "before-upgrade" | "before-restore";

export function backupName(prefix: string, now: Date): string {
  return `${prefix}-${now.toISOString().slice(0, 19).replaceAll(":", "-")}${BACKUP_ENDING}`;
}

/** The backups that the server makes by itself, in the data folder. */
export class AutomaticBackups {
  private readonly folder: string;

  constructor(
    private readonly db: Db,
    private readonly migrations: readonly Migration[],
    dataDir: string,
  ) {
    this.folder = join(dataDir, "backups");
  }

  /** Each occasion keeps its own last few, so daily ones never push out the one before an upgrade. */
  async make(occasion: Occasion, now = new Date()): Promise<string> {
    await mkdir(this.folder, { recursive: true, mode: 0o700 });
    for (const draft of await this.list(occasion, ".partial")) await rm(draft, { force: true });
    const path = join(this.folder, backupName(occasion, now));
    await writeBackup(this.db, this.migrations, path);
    for (const old of (await this.list(occasion)).slice(0, -KEPT)) await rm(old);
    return path;
  }

  /** The embedded database can do nothing else meanwhile, so this waits some hours for a pause in play. */
  async makeIfDue(now = new Date()): Promise<string | null> {
    const latest = (await this.list("daily")).at(-1);
    const age = latest === undefined ? Infinity : now.getTime() - (await stat(latest)).mtimeMs;
    if (age < DAY) return null;
    const playedAt = await lastPlayedAt(this.db);
    if (playedAt === null) return null;
    const playing = now.getTime() - playedAt.getTime() < 15 * MINUTE;
    return playing && latest !== undefined && age < 1.25 * DAY ? null : this.make("daily", now);
  }

  private async list(occasion: Occasion, ending = BACKUP_ENDING): Promise<string[]> {
    const names = await readdir(this.folder).catch(() => []);
    return names
      .filter((name) => name.startsWith(`${occasion}-`) && name.endsWith(ending))
      .sort()
      .map((name) => join(this.folder, name));
  }
}
