import { eq, sql } from "drizzle-orm";
import type { Database, Db } from "../database";
import { secrets } from "../schema/people";

/** Replaced at every start: while no process ran, anything may have been put back. */
const HISTORY = "history";
/** The release that last started here, and since when it has served this data. */
const EPOCH = "epoch";

export async function beginHistory(db: Db, id: string, release: string): Promise<void> {
  await db
    .insert(secrets)
    .values([
      { name: HISTORY, value: id },
      { name: EPOCH, value: sql`${release}::text || ' ' || extract(epoch from now())` },
    ])
    .onConflictDoUpdate({
      target: secrets.name,
      set: { value: sql`excluded.value` },
      setWhere: sql`split_part(${secrets.value}, ' ', 1) <> ${release}`,
    });
}

/** After a restore. The next start begins a new one. */
export async function endEpoch(db: Db): Promise<void> {
  await db.delete(secrets).where(eq(secrets.name, EPOCH));
}

export async function selectHistory(database: Database): Promise<string | undefined> {
  const [row] = await database.prepared<{ value: string }>(
    "history",
    "select value from secrets where name = $1",
    [HISTORY],
  );
  return row?.value;
}

/** Whether a commit was made since the last restore or upgrade. */
export async function isOfThisEpoch(
  database: Database,
  campaignId: string,
  seq: number,
): Promise<boolean> {
  const rows = await database.prepared(
    "epoch",
    `select from campaigns c, secrets s
     where c.id = $1 and s.name = $3 and to_timestamp(split_part(s.value, ' ', 2)::float8) <=
       coalesce((select at from commits where campaign_id = $1 and seq = $2), c.created_at)`,
    [campaignId, seq, EPOCH],
  );
  return rows.length > 0;
}

/** The bodies of these commits, oldest first; none if they take more than `bytes` as stored. */
export function selectBodies<Body>(
  database: Database,
  campaignId: string,
  { after, upTo, bytes }: { after: number; upTo: number; bytes: number },
): Promise<{ body: Body | null }[]> {
  const range = "from commits where campaign_id = $1 and seq > $2 and seq <= $3";
  return database.prepared(
    "bodies",
    `select body ${range} and (select sum(pg_column_size(body)) ${range}) <= $4::int order by seq`,
    [campaignId, after, upTo, bytes],
  );
}
