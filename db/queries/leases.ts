import { and, eq, sql } from "drizzle-orm";
import type { Db } from "../database";
import { leases } from "../schema/notices";
import { fromNow } from "./from-now";

/** Takes or renews a lease. False while another holds it. */
export async function takeLease(
  db: Db,
  name: string,
  holder: string,
  ms: number,
): Promise<boolean> {
  const until = fromNow(ms);
  const taken = await db
    .insert(leases)
    .values({ name, holder, until })
    .onConflictDoUpdate({
      target: leases.name,
      set: { holder, until },
      setWhere: sql`${leases.holder} = ${holder} or ${leases.until} < now()`,
    })
    .returning();
  return taken.length > 0;
}

export async function releaseLease(db: Db, name: string, holder: string): Promise<void> {
  await db.delete(leases).where(and(eq(leases.name, name), eq(leases.holder, holder)));
}
