import { and, asc, count, eq, lt, lte, sql } from "drizzle-orm";
import type { Db } from "../database";
import { campaigns, entries } from "../schema/campaign";
import type { EntryRow, Position } from "./entries";
import { insertRecords, type RecordRow } from "./records";

/** A campaign has this number, and no members, until its import is complete. */
const UNFINISHED = 0;

export async function countEntries(db: Db, campaignId: string, upTo: number): Promise<number> {
  const [row] = await db
    .select({ total: count() })
    .from(entries)
    .where(and(eq(entries.campaignId, campaignId), lte(entries.seq, upTo)));
  return row?.total ?? 0;
}

/** Oldest first. */
export function selectEntriesAfter(
  db: Db,
  campaignId: string,
  { after, upTo, limit }: { after: Position; upTo: number; limit: number },
): Promise<Pick<EntryRow, "id" | "seq" | "ordinal" | "body">[]> {
  return db
    .select({ id: entries.id, seq: entries.seq, ordinal: entries.ordinal, body: entries.body })
    .from(entries)
    .where(
      and(
        eq(entries.campaignId, campaignId),
        sql`(${entries.seq}, ${entries.ordinal}) > (${after.seq}::int, ${after.ordinal}::int)`,
        lte(entries.seq, upTo),
      ),
    )
    .orderBy(asc(entries.seq), asc(entries.ordinal))
    .limit(limit);
}

export async function beginImport(
  db: Db,
  head: { id: string; name: string; ruleset: string },
): Promise<void> {
  await db.insert(campaigns).values({ ...head, seq: UNFINISHED });
}

export async function insertEntries(db: Db, rows: EntryRow[]): Promise<void> {
  if (rows.length > 0) await db.insert(entries).values(rows);
}

export async function finishImport(
  db: Db,
  { id, seq }: { id: string; seq: number },
  records: readonly RecordRow[],
): Promise<void> {
  await db.transaction(async (tx) => {
    await tx.update(campaigns).set({ seq }).where(eq(campaigns.id, id));
    await insertRecords(tx, id, records);
  });
}

/** Clears away the imports that a kill or an outage cut short. */
export async function deleteUnfinishedImports(db: Db, begunBefore: Date): Promise<void> {
  await db
    .delete(campaigns)
    .where(and(eq(campaigns.seq, UNFINISHED), lt(campaigns.createdAt, begunBefore)));
}
