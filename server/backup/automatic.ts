import { existsSync } from "node:fs";
import { mkdir, readdir, realpath, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import type { Database } from "@/db/database";
import type { Migration } from "@/db/migrate";
import { hasCampaigns } from "@/db/queries/activity";
import { writeBackup } from "./backup-file";

const DAY = 24 * 60 * 60_000;
const KEPT = 7;
/** What a daily backup must leave free for play. */
const SPARE_MB = 200;

const BACKUP_ENDING = ".shirma-backup";

type Occasion = "daily" | "before-upgrade" | "before-restore";

export function backupName(prefix: string, now: Date): string {
  return `${prefix}-${now.toISOString().slice(0, 19).replaceAll(":", "-")}${BACKUP_ENDING}`;
}

/** The backups that the server makes by itself, in the data folder. */
export class AutomaticBackups {
  private readonly folder: string;
  private readonly stopping = new AbortController();

  constructor(
    private readonly database: Database,
    private readonly migrations: readonly Migration[],
    dataDir: string,
  ) {
    this.folder = join(dataDir, "backups");
  }

  async make(occasion: Occasion, now = new Date()): Promise<string> {
    await mkdir(this.folder, { recursive: true, mode: 0o700 });
    for (const draft of await this.list(occasion, ".partial")) await rm(draft, { force: true });
    // Names are to the second, and a backup never takes another's.
    let path = join(this.folder, backupName(occasion, now));
    for (let later = 1000; existsSync(path); later += 1000) {
      path = join(this.folder, backupName(occasion, new Date(now.getTime() + later)));
    }
    await writeBackup(this.database, this.migrations, path, this.stopping.signal);
    return path;
  }

  /** Each occasion keeps its own last few, so daily ones never push out the one before an upgrade. */
  async rotate(occasion: Occasion, spared?: string): Promise<void> {
    const inUse = spared === undefined ? undefined : await realpath(spared);
    for (const old of (await this.list(occasion)).slice(0, -KEPT)) {
      if ((await realpath(old)) !== inUse) await rm(old);
    }
  }

  async makeIfDue(now = new Date()): Promise<string | null> {
    const latest = (await this.list("daily")).at(-1);
    const { mtimeMs, size } = latest === undefined ? { mtimeMs: 0, size: 0 } : await stat(latest);
    if (now.getTime() - mtimeMs < DAY || !(await hasCampaigns(this.database.db))) return null;
    const needed = Math.ceil(size / 2 ** 20) + SPARE_MB;
    if ((this.database.disk?.freeMegabytes ?? Infinity) < needed) {
      throw new Error(`It needs ${needed} MB free on the disk that holds ${this.folder}`);
    }
    const path = await this.make("daily", now);
    await this.rotate("daily");
    return path;
  }

  /** Gives up a backup that is under way. */
  stop(): void {
    this.stopping.abort();
  }

  private async list(occasion: Occasion, ending = BACKUP_ENDING): Promise<string[]> {
    const names = await readdir(this.folder).catch(() => []);
    return names
      .filter((name) => name.startsWith(`${occasion}-`) && name.endsWith(ending))
      .sort()
      .map((name) => join(this.folder, name));
  }
}
