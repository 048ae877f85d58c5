import { sql } from "drizzle-orm";
import type { Database, Db } from "../database";
import { Moment } from "../embedded/moment";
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

type Reader = (table: StoredTable, size: number) => AsyncIterable<Cell[][]>;

/** Lends `write` the whole database as of one moment, a batch at a time. */
export async function dumpDatabase(
  { db, disk }: Database,
  migrations: readonly Migration[],
  write: (dump: Dump) => Promise<void>,
): Promise<void> {
  // On a full disk nothing can be kept aside, and there is no play to hold up.
  if (disk !== undefined && disk.state !== "full") {
    const tables = await listTables(db, migrations);
    const schema = await schemaVersion(db);
    const moment = await Moment.take(db, tables);
    const batches = batchesOf(tables, (table, size) => moment.read(table, size));
    return write({ schema, batches }).finally(() => moment.release());
  }
  await db.transaction(
    async (tx) => {
      await tx.execute(sql`set local datestyle = 'ISO'`);
      const schema = await schemaVersion(tx);
      const tables = await listTables(tx, migrations);
      await write({ schema, batches: batchesOf(tables, (table, size) => read(tx, table, size)) });
    },
    { isolationLevel: "repeatable read", accessMode: "read only" },
  );
}

async function* batchesOf(tables: readonly StoredTable[], reader: Reader): AsyncGenerator<Batch> {
  for (const table of tables) {
    const columns = table.columns.map(({ name }) => name);
    const size = table.columns.some(({ type }) => type === "bytea") ? 1 : 200;
    for await (const rows of reader(table, size)) yield { table: table.name, columns, rows };
  }
}

async function* read(tx: Db, table: StoredTable, size: number): AsyncGenerator<Cell[][]> {
  const cells = table.columns.map(({ name }) => sql`${sql.identifier(name)}::text`);
  await tx.execute(sql`
    declare dump no scroll cursor for
    select ${sql.join(cells, sql`, `)} from ${sql.identifier(table.name)}`);
  for (;;) {
    const found = await selectRows<Record<string, Cell>>(tx, sql.raw(`fetch ${size} from dump`));
    if (found.length === 0) break;
    yield found.map((row) => table.columns.map(({ name }) => row[name] ?? null));
  }
  await tx.execute(sql`close dump`);
}
