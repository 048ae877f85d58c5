import { existsSync, readFileSync } from "node:fs";
import { cp, mkdir, mkdtemp, rename, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openEmbedded } from "@/db/embedded/open";

const CACHE = "node_modules/.cache/shirma";

/** Under the run's own folder, which goes when the run ends. */
export function temporaryFolder(within = process.env.TEST_FOLDER ?? tmpdir()): Promise<string> {
  return mkdtemp(join(within, "shirma-"));
}

/** A data folder with an empty embedded database: copying one is far quicker than making one. */
export async function embeddedDataFolder(within?: string): Promise<string> {
  const folder = await temporaryFolder(within);
  await cp(await template(), folder, { recursive: true });
  return folder;
}

async function template(): Promise<string> {
  const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));
  const path = join(CACHE, `embedded-${dependencies["@electric-sql/pglite"]}`);
  if (existsSync(path)) return path;
  await mkdir(CACHE, { recursive: true });
  const draft = await mkdtemp(join(CACHE, "draft-"));
  const database = await openEmbedded({ dataDir: draft, onTrouble: console.error });
  await database.close();
  // Renaming fails if another worker got there first, and its copy serves as well.
  await rename(draft, path).catch(() => rm(draft, { recursive: true }));
  return path;
}
