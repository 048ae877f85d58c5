import { execFileSync, spawnSync } from "node:child_process";
import { appendFile, mkdtemp, rm, rmdir } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isDiskFull } from "@/db/outage";

/** It takes Linux, and the right to mount. */
export const canMount =
  process.getuid?.() === 0 && spawnSync("unshare", ["--mount", "true"]).status === 0;

export interface SmallDisk {
  readonly folder: string;
  /** Takes every byte that is left. */
  fill(): Promise<void>;
  free(): Promise<void>;
  remove(): Promise<void>;
}

/** A file system of the test's own, in memory. */
export async function mountSmallDisk(megabytes: number): Promise<SmallDisk> {
  const folder = await mkdtemp(join(tmpdir(), "shirma-disk-"));
  execFileSync("mount", ["-t", "tmpfs", "-o", `size=${megabytes}m`, "tmpfs", folder]);
  const filler = join(folder, "filler");
  return {
    folder,
    async fill() {
      await appendFile(filler, Buffer.alloc(megabytes * 2 ** 20)).catch((error: unknown) => {
        if (!isDiskFull(error)) throw error;
      });
    },
    free: () => rm(filler),
    async remove() {
      execFileSync("umount", ["--lazy", folder]);
      await rmdir(folder);
    },
  };
}
