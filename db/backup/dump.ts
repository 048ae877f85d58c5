import { sql } from "drizzle-orm";
import type { Db } from "../database";
import { schemaVersion, type Migration } from "../migrate";
import { selectRows } from "../rows";
import { listTables, type StoredTable } from "./catalogue";

/** Every value is in Postgres's text form, which all of its versions read. */
type Cell = string | null;

export interface Batch {
  readonly table: string;
  readonly columns: readonly string[];
  readonly rows: readonly (readonly Cell[])[];
}

export interface Dump {
  readonly schema: number;
  readonly batches: AsyncIterable<Batch>;
}

/** Lends `write` the whole database as of one moment, a batch at a time. */
export async function dumpDatabase(
  db: Db,
  migrations: readonly Migration[],
  write: (dump: Dump) => Promise<void>,
): Promise<void> {
  await db.transaction(
    async (tx) => {
      await tx.execute(sql`set local datestyle = 'ISO'`);
      const schema = await schemaVersion(tx);
      const tables = await listTables(tx, migrations);
      await write({ schema, batches: readTables(tx, tables) });
    },
    { isolationLevel: "repeatable read", accessMode: "read only" },
  );
}

async function* readTables(tx: Db, tables: readonly StoredTable[]): AsyncGenerator<Batch> {
  for (const table of tables) {
    const columns = table.columns.map(({ name }) => name);
    const cells = columns.map((name) => sql`${sql.identifier(name)}::text`);
    const size = table.columns.some(({ type }) => type === "bytea") ? 1 : 200;
    await tx.execute(sql`
      declare dump no scroll cursor for
      select ${sql.join(cells, sql`, `)} from ${sql.identifier(table.name)}`);
    for (;;) {
      const found = await selectRows<Record<string, Cell>>(tx, sql.raw(`fetch ${size} from dump`));
      if (found.length === 0) break;
      const rows = found.map((row) => columns.map((name) => row[name] ?? null));
      yield { table: table.name, columns, rows };
    }
    await tx.execute(sql`close dump`);
  }
}
