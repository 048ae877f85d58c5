import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { mkdir, mkdtemp, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { zipSync, type Zippable } from "fflate";
import { SEED_NAME } from "@/db/embedded/seed";

const CACHE = "node_modules/.cache/shirma";

function treeOf(folder: string): Zippable {
  return Object.fromEntries(
    readdirSync(folder).map((name) => {
      const path = join(folder, name);
      return [name, statSync(path).isDirectory() ? treeOf(path) : readFileSync(path)];
    }),
  );
}

/** An empty embedded database, to lie beside the bundle. It is made once for each version of PGlite. */
export async function buildSeed(): Promise<Uint8Array> {
  const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));
  const kept = join(CACHE, `${dependencies["@electric-sql/pglite"]}-${SEED_NAME}`);
  if (!existsSync(kept)) {
    await mkdir(CACHE, { recursive: true });
    const dataDir = await mkdtemp(join(CACHE, "draft-"));
    const { openEmbedded } = await import("@/db/embedded/open");
    await (await openEmbedded({ dataDir, onTrouble: console.error })).close();
    await writeFile(join(dataDir, SEED_NAME), zipSync(treeOf(join(dataDir, "database"))));
    await rename(join(dataDir, SEED_NAME), kept);
    await rm(dataDir, { recursive: true });
  }
  return readFileSync(kept);
}
