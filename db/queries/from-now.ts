import { type SQL, sql } from "drizzle-orm";

/** By the database's clock, which every process shares. */
export function fromNow(ms: number): SQL {
  return sql`now() + ${ms}::float8 * interval '1 millisecond'`;
}
