import { sql } from "drizzle-orm";
import { readMigrationFiles, type MigrationMeta } from "drizzle-orm/migrator";
import type { Db } from "./database";
import { selectRows } from "./rows";
import { SetupError } from "./setup-error";

const MIGRATION_LOCK = 0x5368_726d;

export type Migration = MigrationMeta;

export function readMigrations(folder: string): Migration[] {
  return readMigrationFiles({ migrationsFolder: folder });
}

/** How many migrations this database has had, which is the version of its schema. */
export async function schemaVersion(db: Db): Promise<number> {
  // Not `to_regclass`: its cache goes on saying "absent" after a wait for another's migration.
  const found = await selectRows(
    db,
    sql`select 1 from pg_tables where schemaname = current_schema() and tablename = 'shirma_migrations'`,
  );
  if (found.length === 0) return 0;
  const [row] = await selectRows<{ version: number | null }>(
    db,
    sql`select max(version) as version from shirma_migrations`,
  );
  return row?.version ?? 0;
}

export function refuseNewerSchema(version: number, migrations: readonly Migration[]): void {
  if (version > migrations.length) throw newerData();
}

function newerData(): SetupError {
  return new SetupError(
    "This database was written by a newer release of Shirma and was left untouched: update Shirma, then try again.",
  );
}

/**
 * Applies what is missing, all or nothing. Drizzle's own runner takes no lock, so two processes
 * starting together would race, and it does not notice a schema newer than the code.
 */
export async function migrate(db: Db, migrations: readonly Migration[]): Promise<void> {
  await db.transaction(async (tx) => {
    await tx.execute(sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`);
    const current = await schemaVersion(tx);
    refuseNewerSchema(current, migrations);
    await tx.execute(sql`
      create table if not exists shirma_migrations (
        version integer primary key,
        applied_at timestamptz not null default now()
      )`);
    for (const [index, migration] of migrations.entries()) {
      if (index < current) continue;
      for (const statement of migration.sql) await tx.execute(sql.raw(statement));
      await tx.execute(sql`insert into shirma_migrations (version) values (${index + 1})`);
    }
  });
}

/** Any other encoding fails on the first letter that it lacks, long after the start. */
export async function requireUtf8(db: Db): Promise<void> {
  const [row] = await selectRows<{ server_encoding: string }>(db, sql`show server_encoding`);
  if (row?.server_encoding === "UTF8") return;
  throw new SetupError(
    `The database in DATABASE_URL is encoded in ${row?.server_encoding}, and Shirma needs UTF-8: make another with "createdb --encoding UTF8 --locale C --template template0", and move any data with "shirma backup" and "shirma restore".`,
  );
}
