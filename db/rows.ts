import type { SQL } from "drizzle-orm";
import type { Db } from "./database";

/** Runs raw SQL. The driver answers with `rows`, which Drizzle's common type does not say. */
export async function selectRows<Row>(db: Db, query: SQL): Promise<Row[]> {
  const result = await db.execute(query);
  if (!hasRows<Row>(result)) throw new Error("The driver answered without rows");
  return result.rows;
}

function hasRows<Row>(result: unknown): result is { rows: Row[] } {
  return typeof result === "object" && result !== null && "rows" in result;
}
