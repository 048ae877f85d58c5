import { setImmediate as yieldToOthers } from "node:timers/promises";
import { sql } from "drizzle-orm";
import type { Db } from "../database";
import { selectRows } from "../rows";

export const UPKEEP_INTERVAL_MS = 10 * 60 * 1000;

/**
 * What Postgres's background workers would do: PGlite has none, so dead rows and the write-ahead
 * log would grow for ever. It shares the server's thread, so commands get a turn between tables.
 */
export async function upkeep(db: Db): Promise<void> {
  const tables = await selectRows<{ name: string }>(
    db,
    sql`select tablename as name from pg_tables where schemaname = current_schema()`,
  );
  for (const { name } of tables) {
    await db.execute(sql`vacuum (analyze) ${sql.identifier(name)}`);
    await yieldToOthers();
  }
  await db.execute(sql`checkpoint`);
}
