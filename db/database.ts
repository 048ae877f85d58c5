import type { PgDatabase, PgQueryResultHKT } from "drizzle-orm/pg-core";

/** Drizzle over either driver. Queries take this as their first argument. */
export type Db = PgDatabase<PgQueryResultHKT>;

export interface Database {
  readonly kind: "embedded" | "postgres";
  readonly db: Db;
  /**
   * Runs a fixed statement, prepared under `name` where the driver can. It is for the few
   * statements on the path of every command; the rest go through Drizzle.
   */
  prepared<Row>(name: string, text: string, values: readonly unknown[]): Promise<Row[]>;
  /**
   * Hears NOTIFY on a channel until the database closes. Notifications are lost while the
   * connection is down, so `onResume` is called each time it comes back.
   */
  listen(channel: string, onNotify: (payload: string) => void, onResume: () => void): Promise<void>;
  close(): Promise<void>;
}
