import { sql } from "drizzle-orm";
import type { Db } from "../database";
import type { Migration } from "../migrate";
import { selectRows } from "../rows";

export interface StoredTable {
  readonly name: string;
  readonly columns: readonly { readonly name: string; readonly type: string }[];
  readonly parents: readonly string[];
}

/**
 * Our tables as they stand, each after those that it refers to. They come from the catalogue,
 * since a backup is also taken before a migration, when the code's schema does not apply yet.
 */
export async function listTables(db: Db, migrations: readonly Migration[]): Promise<StoredTable[]> {
  const tables = await selectRows<StoredTable>(
    db,
    sql`
      select c.relname as name,
        (select json_agg(json_build_object('name', attname, 'type', format_type(atttypid, atttypmod))
            order by attnum)
          from pg_attribute
          where attrelid = c.oid and attnum > 0 and not attisdropped and attgenerated = '') as columns,
        (select coalesce(json_agg(parent.relname), '[]')
          from pg_constraint join pg_class parent on parent.oid = confrelid
          where conrelid = c.oid and confrelid <> c.oid) as parents
      from pg_class c
      where c.relkind = 'r' and c.relnamespace = current_schema()::regnamespace
      order by c.relname`,
  );
  // The database may be shared with another program, whose tables are not ours to copy or drop.
  const statements = migrations.flatMap((migration) => migration.sql).join("\n");
  const ours = tables.filter(({ name }) =>
    [`TABLE "${name}"`, `RENAME TO "${name}"`].some((words) => statements.includes(words)),
  );

  const ordered = new Set<StoredTable>();
  const place = (table: StoredTable): void => {
    ours.filter(({ name }) => table.parents.includes(name)).forEach(place);
    ordered.add(table);
  };
  ours.forEach(place);
  return [...ordered];
}
