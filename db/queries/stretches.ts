import { and, asc, between, desc, eq } from "drizzle-orm";
import type { Db } from "../database";
import { entries } from "../schema/campaign";
import type { EntryFilter } from "./chronicle";

/** The commit of the entry that stands `length` entries into a range, if it has that many. */
export async function selectStretchEnd(
  db: Db,
  { campaignId, from, to, order }: Pick<EntryFilter, "campaignId" | "from" | "to" | "order">,
  length: number,
): Promise<number | undefined> {
  const [row] = await db
    .select({ seq: entries.seq })
    .from(entries)
    .where(and(eq(entries.campaignId, campaignId), between(entries.seq, from, to)))
    .orderBy((order === "oldest" ? asc : desc)(entries.seq))
    .offset(length)
    .limit(1);
  return row?.seq;
}
