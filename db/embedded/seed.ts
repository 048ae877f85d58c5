import { createWriteStream } from "node:fs";
import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import yauzl from "yauzl";

/** The build puts it beside the bundle. Making a database takes seconds, and 700 MB of memory. */
export const SEED_NAME = "empty-database.zip";

/** A file at a time: PGlite's own loader holds several copies of the whole. */
export async function unpackSeed(seed: string, folder: string): Promise<void> {
  await mkdir(folder, { mode: 0o700 });
  const zip = await yauzl.openPromise(seed);
  for await (const entry of zip.eachEntry()) {
    const path = join(folder, entry.fileName);
    if (entry.fileName.endsWith("/")) await mkdir(path, { mode: 0o700 });
    else await pipeline(await zip.openReadStreamPromise(entry), createWriteStream(path));
  }
}
