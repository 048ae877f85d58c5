import { drizzle } from "drizzle-orm/node-postgres";
import type pg from "pg";
import type { Database } from "./database";

/** What both databases do alike, over the one driver. */
export function pooled(pool: pg.Pool): Pick<Database, "db" | "prepared"> {
  // The pool stops listening to a client that is lent out, and an unheard error ends the process.
  pool.on("connect", (client) => client.on("error", () => undefined));
  return {
    db: drizzle(pool),
    async prepared<Row>(name: string, text: string, values: readonly unknown[]): Promise<Row[]> {
      const result = await pool.query<Row & pg.QueryResultRow>({ name, text, values: [...values] });
      return result.rows;
    },
  };
}
