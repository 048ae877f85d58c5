import { sql } from "drizzle-orm";
import { connect } from "@/db/connect";
import type { TestServer } from "@/e2e/support/server";

/** Older commits have no body, as in a campaign that has been pruned day by day. */
const UNPRUNED = 5000;

/**
 * Adds `copies` commits of one entry each, by repeating the campaign's `latest` ones in turn. The
 * server is stopped meanwhile. The id of the nth copy's entry is the MD5 of n.
 */
export async function lengthenLog(
  server: TestServer,
  id: string,
  { copies, latest }: { copies: number; latest: number },
): Promise<void> {
  await server.stop();
  const database = await connect({
    databaseUrl: server.env.DATABASE_URL || undefined,
    dataDir: server.env.DATA_DIR ?? "",
    onTrouble: console.error,
  });
  const copied = sql`(
    select n, seq + n as new_seq, seq - n % ${latest}::int as old_seq
    from campaigns, generate_series(1, ${copies}::int) n where id = ${id}) copy`;
  await database.db.execute(sql`
    insert into entries (campaign_id, id, seq, ordinal, kind, seat_id, audience, pinned, search, body)
    select campaign_id, md5(n::text), new_seq, 0, kind, seat_id, audience, pinned, search,
      replace(replace(body::text, id, md5(n::text)), '"seq":' || seq, '"seq":' || new_seq)::json
    from ${copied} join entries on campaign_id = ${id} and seq = old_seq and ordinal = 0`);
  await database.db.execute(sql`
    insert into commits (campaign_id, seq, seat_id, key, input_hash, body)
    select campaign_id, new_seq, seat_id, md5(n::text), input_hash,
      case when n > ${copies - UNPRUNED}::int then body end
    from ${copied} join commits on campaign_id = ${id} and seq = old_seq`);
  await database.db.execute(sql`update campaigns set seq = seq + ${copies} where id = ${id}`);
  await database.db.execute(sql`vacuum analyze`);
  await database.db.execute(sql`checkpoint`);
  await database.close();
  await server.start();
}
