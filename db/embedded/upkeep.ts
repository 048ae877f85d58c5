import { sql } from "drizzle-orm";
import type { Db, Disk } from "../database";
import { selectRows } from "../rows";

const TICK_MS = 5000;
const VACUUM_EVERY_MS = 10 * 60_000;
const MOST_LOG_BYTES = 32 * 2 ** 20;

/**
 * What Postgres's background workers would do: PGlite has none, so dead rows and the write-ahead
 * log would grow for ever. Gives the function that stops it.
 */
export function startUpkeep(
  db: Db,
  disk: Disk,
  onTrouble: (error: unknown) => void,
): () => Promise<void> {
  let vacuumAt = Date.now() + VACUUM_EVERY_MS;
  let working: Promise<void> | undefined;
  const tick = async (): Promise<void> => {
    if (Date.now() < vacuumAt || disk.state === "full") return trimLog(db);
    vacuumAt = Date.now() + VACUUM_EVERY_MS;
    await upkeep(db);
  };
  const timer = setInterval(() => {
    working ??= tick()
      .catch(onTrouble)
      .finally(() => (working = undefined));
  }, TICK_MS).unref();
  return async () => {
    clearInterval(timer);
    await working;
  };
}

/** A statement for each table, so that commands get a turn between them. */
export async function upkeep(db: Db): Promise<void> {
  const tables = await selectRows<{ name: string }>(
    db,
    sql`select tablename as name from pg_tables where schemaname = current_schema()`,
  );
  for (const { name } of tables) await db.execute(sql`vacuum (analyze) ${sql.identifier(name)}`);
  await db.execute(sql`checkpoint`);
}

/** An import writes as much to the log as to the tables. */
async function trimLog(db: Db): Promise<void> {
  const long = await selectRows(
    db,
    sql`select from pg_control_checkpoint() where pg_current_wal_lsn() - redo_lsn > ${MOST_LOG_BYTES}`,
  );
  if (long.length > 0) await db.execute(sql`checkpoint`);
}
