import { randomBytes } from "node:crypto";
import { sql, type SQL } from "drizzle-orm";
import type { StoredTable } from "../backup/catalogue";
import type { Db } from "../database";
import { selectRows } from "../rows";

const PREFIX = "shirma_moment_";
/** Pages of a table that one statement looks through. */
const PAGES_AT_ONCE = 32;

type Cells = (string | null)[];

/**
 * The tables as of one moment, read in short statements while play goes on: the embedded database
 * has one connection, so a long transaction would stop it. A row that is changed or deleted
 * meanwhile is kept aside by a trigger, with the place that it had, and is read from there.
 */
export class Moment {
  private constructor(
    private readonly db: Db,
    private readonly schema: string,
    /** Rows written by this transaction or a later one are not of the moment. */
    private readonly xid: string,
    private readonly pages: ReadonlyMap<string, number>,
  ) {}

  static take(db: Db, tables: readonly StoredTable[]): Promise<Moment> {
    const schema = PREFIX + randomBytes(4).toString("hex");
    const aside = sql.identifier(schema);
    return db.transaction(async (tx) => {
      const [{ xid } = { xid: "" }] = await selectRows<{ xid: string }>(
        tx,
        sql`select pg_current_xact_id()::xid::text as xid`,
      );
      await tx.execute(sql`create schema ${aside}`);
      await tx.execute(sql`
        create function ${aside}.keep() returns trigger language plpgsql as $$ begin
          if ${isOlder(sql`old.xmin`, xid)} then
            execute format('insert into ${aside}.%I select $1, ($2).*', tg_table_name)
              using old.ctid, old;
          end if;
          return null;
        end $$`);
      const pages = new Map<string, number>();
      for (const { name } of tables) {
        const table = sql.identifier(name);
        await tx.execute(
          sql`create table ${aside}.${table} (ctid_then tid primary key, like ${table})`,
        );
        await tx.execute(sql`
          create trigger ${aside} after update or delete on ${table}
          for each row execute function ${aside}.keep()`);
        const [size] = await selectRows<{ pages: number }>(
          tx,
          sql`select (pg_relation_size(quote_ident(${name})) / 8192)::int as pages`,
        );
        pages.set(name, size?.pages ?? 0);
      }
      return new Moment(db, schema, xid, pages);
    });
  }

  /** Each row's columns as text, at most `size` rows at a time. */
  async *read({ name, columns }: StoredTable, size: number): AsyncGenerator<Cells[]> {
    const table = sql.identifier(name);
    const names = columns.map((column) => sql.identifier(column.name));
    const [stored, texts] = [names, names.map((each) => sql`${each}::text`)].map((list) =>
      sql.join(list, sql`, `),
    );
    for (let page = 0; page < (this.pages.get(name) ?? 0); page += PAGES_AT_ONCE) {
      const end = `(${page + PAGES_AT_ONCE},0)`;
      let past: string | null | undefined = `(${page},0)`;
      while (past) {
        const rows: Record<string, string | null>[] = await selectRows(
          this.db,
          sql`
            select ctid_then, ${texts} from (
              select ctid as ctid_then, ${stored} from ${table}
              where ctid > ${past}::tid and ctid < ${end}::tid and ${isOlder(sql`xmin`, this.xid)}
              union all
              select ctid_then, ${stored} from ${sql.identifier(this.schema)}.${table}
              where ctid_then > ${past}::tid and ctid_then < ${end}::tid
              order by ctid_then limit ${size}) found
            order by ctid_then`,
        );
        if (rows.length > 0) yield rows.map((row) => columns.map((each) => row[each.name] ?? null));
        past = rows[size - 1]?.ctid_then;
      }
    }
  }

  release(): Promise<void> {
    return drop(this.db, this.schema);
  }
}

/** Transaction numbers go round, so a row from very long ago seems to be from the far future. */
function isOlder(xmin: SQL, xid: string): SQL {
  return sql`age(${xmin}) not between -1000000 and age(${sql.raw(`'${xid}'`)}::xid)`;
}

async function drop(db: Db, schema: string): Promise<void> {
  const statement = sql`drop schema ${sql.identifier(schema)} cascade`;
  // Also when the disk has filled meanwhile.
  await db.transaction((tx) => tx.execute(statement), { accessMode: "read write" });
}

/** Clears away what a kill during a backup left. */
export async function dropMoments(db: Db): Promise<void> {
  const left = await selectRows<{ name: string }>(
    db,
    sql`select nspname as name from pg_namespace where starts_with(nspname, ${PREFIX})`,
  );
  for (const { name } of left) await drop(db, name);
}
