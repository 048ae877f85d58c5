import { sql } from "drizzle-orm";
import type { Db } from "../database";
import { secrets } from "../schema/people";

/** The stored value, which is `candidate` only for the first process ever to ask. */
export async function settleSecret(db: Db, name: string, candidate: string): Promise<string> {
  const [row] = await db
    .insert(secrets)
    .values({ name, value: candidate })
    .onConflictDoUpdate({ target: secrets.name, set: { value: sql`${secrets.value}` } })
    .returning();
  if (!row) throw new Error(`The secret "${name}" was not stored`);
  return row.value;
}
