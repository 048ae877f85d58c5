import { eq, sql, type SQL } from "drizzle-orm";
import type { Database, Db } from "../database";
import { campaigns, commits } from "../schema/campaign";
import { insertRecords, type RecordRow } from "./records";

export interface CampaignHead {
  id: string;
  name: string;
  ruleset: string;
  seq: number;
  archived: boolean;
  viewToken: string | null;
}

interface StoredCampaign extends CampaignHead {
  playedAt: number;
  records: RecordRow[];
}

export type Amendment = Partial<Pick<CampaignHead, "name" | "archived" | "viewToken">>;

export async function insertCampaign(
  db: Db,
  head: Pick<CampaignHead, "id" | "name" | "ruleset" | "seq">,
  records: readonly RecordRow[],
): Promise<void> {
  await db.transaction(async (tx) => {
    await tx.insert(campaigns).values(head);
    await insertRecords(tx, head.id, records);
  });
}

/** One statement, so that the number and the records belong together. */
export async function selectCampaign(
  database: Database,
  id: string,
): Promise<StoredCampaign | undefined> {
  const [row] = await database.prepared<StoredCampaign>(
    "campaign",
    `select id, name, ruleset, seq, archived_at is not null as archived, view_token as "viewToken",
       floor(extract(epoch from played_at) * 1000)::float8 as "playedAt",
       (select coalesce(json_agg(record), '[]') from (
          select kind, id, version, rev, data from records where campaign_id = $1) record) as records
     from campaigns where id = $1`,
    [id],
  );
  return row;
}

export async function selectSeqs(database: Database, ids: string[]): Promise<Map<string, number>> {
  const rows = await database.prepared<{ id: string; seq: number }>(
    "seqs",
    "select id, seq from campaigns where id = any($1::text[])",
    [ids],
  );
  return new Map(rows.map(({ id, seq }) => [id, seq]));
}

function archivedAt(archived: boolean | undefined): SQL | null | undefined {
  if (archived === undefined) return undefined;
  return archived ? sql`coalesce(${campaigns.archivedAt}, now())` : null;
}

/** A commit with no body, which makes every process read the campaign afresh. */
export async function amendCampaign(db: Db, id: string, amendment: Amendment): Promise<void> {
  const { name, viewToken, archived } = amendment;
  await db.transaction(async (tx) => {
    const moved = await tx
      .update(campaigns)
      .set({ name, viewToken, archivedAt: archivedAt(archived), seq: sql`${campaigns.seq} + 1` })
      .where(eq(campaigns.id, id))
      .returning({ campaignId: campaigns.id, seq: campaigns.seq });
    if (moved.length > 0) await tx.insert(commits).values(moved);
  });
}

export async function deleteCampaign(db: Db, id: string): Promise<void> {
  await db.delete(campaigns).where(eq(campaigns.id, id));
}
