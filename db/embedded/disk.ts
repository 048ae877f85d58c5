import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { rm, stat, statfs, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Disk, DiskState } from "../database";

const MEGABYTE = 2 ** 20;
const CHECK_MS = 2000;
/** Enough for Postgres to recover and to go on reading: its log grows by 16 MB at a time. */
const RESERVE_MB = 40;
/** Writing stops with this much left, resumes with twice as much, and is warned of well before. */
export const DISK_MB = { full: 32, enough: 64, low: 500 };

/**
 * Watches the room on the data folder's disk. A file of ours holds some of it back, and is given
 * up when the rest runs out, since Postgres cannot even start on a disk with none.
 */
export class DiskWatch implements Disk {
  state: DiskState = "fine";
  freeMegabytes = Infinity;
  private readonly reserve: string;
  private onChange: (() => Promise<void>) | undefined;
  private timer: NodeJS.Timeout | undefined;
  private checking = Promise.resolve();

  constructor(
    readonly folder: string,
    private readonly onTrouble: (error: unknown) => void,
  ) {
    this.reserve = join(folder, "reserve");
  }

  /** Whether writes are being refused. */
  get guarding(): boolean {
    return this.onChange !== undefined && this.state === "full";
  }

  /** For the start, before there is a database to protect. */
  async makeRoom(): Promise<void> {
    if (existsSync(this.folder) && (await this.measure()) < DISK_MB.full) await this.giveUp();
  }

  async guard(onChange: () => Promise<void>): Promise<void> {
    await this.check();
    this.onChange = onChange;
    this.timer = setInterval(() => void this.check(), CHECK_MS).unref();
    if (this.state !== "fine") await onChange();
  }

  /** `refused` is for a write that failed for want of room, which a quota does with room showing. */
  check({ refused = false } = {}): Promise<void> {
    this.checking = this.checking.then(async () => {
      const before = this.state;
      await this.settle(refused);
      if (this.state !== before) await this.onChange?.();
    });
    return (this.checking = this.checking.catch(this.onTrouble));
  }

  async stop(): Promise<void> {
    clearInterval(this.timer);
    await this.checking;
  }

  private async settle(refused: boolean): Promise<void> {
    const free = await this.measure();
    if (refused || free < DISK_MB.full) return this.giveUp();
    const held = (await stat(this.reserve).catch(() => null))?.size === RESERVE_MB * MEGABYTE;
    if (!held && (free < RESERVE_MB + DISK_MB.enough || !(await this.holdBack()))) {
      return this.giveUp();
    }
    this.state = free < DISK_MB.low ? "low" : "fine";
  }

  private async measure(): Promise<number> {
    const { bavail, bsize } = await statfs(this.folder);
    return (this.freeMegabytes = Math.floor((bavail * bsize) / MEGABYTE));
  }

  /** Noise, because a disk that compresses would give zeros no room. */
  private holdBack(): Promise<boolean> {
    const noise = new Array<Buffer>(RESERVE_MB).fill(randomBytes(MEGABYTE));
    return writeFile(this.reserve, noise).then(
      () => true,
      () => false,
    );
  }

  private async giveUp(): Promise<void> {
    await rm(this.reserve, { force: true });
    this.state = "full";
  }
}
