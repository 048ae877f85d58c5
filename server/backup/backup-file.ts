import { createReadStream, createWriteStream } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { z } from "zod";
import { dumpDatabase, type Batch, type Dump } from "@/db/backup/dump";
import { isMisfit, loadDatabase } from "@/db/backup/load";
import type { Database, Db } from "@/db/database";
import type { Migration } from "@/db/migrate";
import { readJsonLines, UnreadableFile, writeJsonLines } from "@/server/json-lines";
import { VERSION } from "@/server/version";

const FORMAT = "shirma-backup";
const FORMAT_VERSION = 1;
const LIMITS = { totalBytes: Infinity, unsuspectedBytes: Infinity, lineBytes: 400 * 2 ** 20 };

const labelSchema = z.looseObject({ format: z.literal(FORMAT), version: z.int() });
const headerSchema = z.object({ schema: z.int().nonnegative() });
const lineSchema = z.union([
  z.object({
    table: z.string(),
    columns: z.array(z.string()),
    rows: z.array(z.array(z.string().nullable())),
  }),
  z.object({ end: z.object({ rows: z.int() }) }),
]);

/** The file appears under its name only once it is whole and on the disk. */
export async function writeBackup(
  database: Database,
  migrations: readonly Migration[],
  path: string,
  signal?: AbortSignal,
): Promise<void> {
  const draft = `${path}.partial`;
  try {
    await dumpDatabase(database, migrations, (dump) =>
      writeJsonLines(linesOf(dump), createWriteStream(draft, { mode: 0o600, flush: true, signal })),
    );
    await rename(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
}

export async function restoreBackup(
  db: Db,
  migrations: readonly Migration[],
  path: string,
): Promise<void> {
  const file = createReadStream(path);
  try {
    const lines = readJsonLines(file, LIMITS);
    const label = labelSchema.safeParse((await lines.next()).value);
    if (!label.success) throw new UnreadableFile("foreign");
    if (label.data.version > FORMAT_VERSION) throw new UnreadableFile("newer");
    const header = headerSchema.safeParse(label.data);
    if (!header.success) throw new UnreadableFile("damaged");
    if (header.data.schema > migrations.length) throw new UnreadableFile("newer");
    await loadDatabase(db, migrations, { ...header.data, batches: batchesOf(lines) });
  } catch (error) {
    throw isMisfit(error) ? new UnreadableFile("damaged") : error;
  } finally {
    file.destroy();
  }
}

async function* linesOf({ schema, batches }: Dump): AsyncGenerator<unknown> {
  const createdAt = new Date().toISOString();
  yield { format: FORMAT, version: FORMAT_VERSION, release: VERSION, schema, createdAt };
  let rows = 0;
  for await (const batch of batches) {
    rows += batch.rows.length;
    yield batch;
  }
  yield { end: { rows } };
}

async function* batchesOf(lines: AsyncIterable<unknown>): AsyncGenerator<Batch> {
  let rows = 0;
  let promised: number | undefined;
  for await (const line of lines) {
    const { data } = lineSchema.safeParse(line);
    if (data === undefined) throw new UnreadableFile("damaged");
    if ("end" in data) {
      promised = data.end.rows;
    } else {
      rows += data.rows.length;
      yield data;
    }
  }
  if (promised !== rows) throw new UnreadableFile("truncated");
}
