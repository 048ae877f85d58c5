import { max } from "drizzle-orm";
import type { Db } from "../database";
import { campaigns } from "../schema/campaign";

/** Null while the server has no campaigns. */
export async function lastPlayedAt(db: Db): Promise<Date | null> {
  const [row] = await db.select({ at: max(campaigns.playedAt) }).from(campaigns);
  return row?.at ?? null;
}
