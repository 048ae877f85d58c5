import { sql } from "drizzle-orm";
import type { Db } from "../database";
import { migrate, type Migration } from "../migrate";
import { selectRows } from "../rows";
import { errorCode } from "../setup-error";
import { listTables, type StoredTable } from "./catalogue";
import type { Batch, Dump } from "./dump";

class UnknownColumn extends Error {}

/** Whether loading failed for what the rows hold: SQLSTATE classes 22 and 23 are data faults. */
export function isMisfit(error: unknown): boolean {
  return error instanceof UnknownColumn || /^2[23]...$/.test(errorCode(error) ?? "");
}

/**
 * Replaces everything with the dump, all or nothing. The rows go into the schema that they came
 * from, and the ordinary migrations then bring them up to date.
 */
export async function loadDatabase(
  db: Db,
  migrations: readonly Migration[],
  dump: Dump,
): Promise<void> {
  await db.transaction(async (tx) => {
    for (const { name } of await listTables(tx, migrations)) {
      await tx.execute(sql`drop table ${sql.identifier(name)} cascade`);
    }
    await tx.execute(sql`drop table if exists shirma_migrations`);
    await migrate(tx, migrations.slice(0, dump.schema));
    const tables = await listTables(tx, migrations);
    for await (const batch of dump.batches) await insert(tx, tables, batch);
    await migrate(tx, migrations);
  });
}

/** Whether anyone has an account here: a server that was merely started has nothing to lose. */
export async function holdsData(db: Db, migrations: readonly Migration[]): Promise<boolean> {
  const tables = await listTables(db, migrations);
  if (!tables.some(({ name }) => name === "accounts")) return false;
  return (await selectRows(db, sql`select 1 from accounts limit 1`)).length > 0;
}

export async function othersConnected(db: Db): Promise<boolean> {
  const others = await selectRows(
    db,
    sql`
      select 1 from pg_stat_activity
      where datname = current_database() and application_name = 'shirma' and pid <> pg_backend_pid()`,
  );
  return others.length > 0;
}

async function insert(tx: Db, tables: readonly StoredTable[], batch: Batch): Promise<void> {
  const table = tables.find(({ name }) => name === batch.table);
  const cells = batch.columns.map((name, index) => {
    const type = table?.columns.find((column) => column.name === name)?.type;
    if (type === undefined) throw new UnknownColumn(`${batch.table}.${name}`);
    return sql.raw(`(cells ->> ${index})::${type}`);
  });
  const columns = batch.columns.map((name) => sql.identifier(name));
  await tx.execute(sql`
    insert into ${sql.identifier(batch.table)} (${sql.join(columns, sql`, `)})
    select ${sql.join(cells, sql`, `)}
    from json_array_elements(${JSON.stringify(batch.rows)}::text::json) as cells`);
}
