import type { Database } from "@/db/database";
import type { Tables } from "@/server/table/tables";

/** All that joining and knocking need. Signing in uses them, so they cannot ask for every service. */
export interface Stores {
  readonly database: Database;
  readonly tables: Tables;
}
