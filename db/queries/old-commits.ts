import { gt, sql } from "drizzle-orm";
import type { Db } from "../database";
import { selectRows } from "../rows";
import { campaigns } from "../schema/campaign";

export function selectPrunable(db: Db, kept: number): Promise<{ id: string; seq: number }[]> {
  const { id, seq } = campaigns;
  return db.select({ id, seq }).from(campaigns).where(gt(seq, kept));
}

/** Looks at the next few commits, and gives the last that was old enough, or null if none was. */
export async function pruneBodies(
  db: Db,
  campaignId: string,
  { after, upTo, before, limit }: { after: number; upTo: number; before: Date; limit: number },
): Promise<number | null> {
  const [row] = await selectRows<{ last: number | null }>(
    db,
    sql`
      with old as (
        select max(seq) as last from (
          select seq, at from commits
          where campaign_id = ${campaignId} and seq > ${after} and seq <= ${upTo}
          order by seq limit ${limit}) next
        where at < ${before}
      ), pruned as (
        update commits set body = null
        where campaign_id = ${campaignId} and seq > ${after} and seq <= (select last from old)
          and body is not null
      )
      select last from old`,
  );
  return row?.last ?? null;
}
