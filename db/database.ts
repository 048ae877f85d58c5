import type { PgDatabase, PgQueryResultHKT } from "drizzle-orm/pg-core";

/** Drizzle over either database. Queries take this as their first argument. */
export type Db = PgDatabase<PgQueryResultHKT>;

export type DiskState = "fine" | "low" | "full";

export interface Disk {
  readonly folder: string;
  readonly state: DiskState;
  readonly freeMegabytes: number;
}

export interface Database {
  readonly kind: "embedded" | "postgres";
  readonly db: Db;
  /** The embedded database's. PostgreSQL's is out of our sight. */
  readonly disk?: Disk;
  /** From now on, refuses writes while the disk is full, and tells of each change in its state. */
  guardDisk?(onChange: (disk: Disk) => void): Promise<void>;
  /**
   * Runs a fixed statement, prepared under `name`. It is for the few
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
