import { and, eq, gt } from "drizzle-orm";
import type { Database, Db } from "../database";
import { presence } from "../schema/campaign";
import { fromNow } from "./from-now";

export interface PresenceRow {
  campaignId: string;
  seatId: string;
  online: boolean;
  lastSeen: number;
}

/** Replaces what one process says of some campaigns: these seats are here, and no others. */
export async function reportPresence(
  database: Database,
  processId: string,
  online: ReadonlyMap<string, ReadonlyMap<string, { looking: boolean }>>,
): Promise<void> {
  const here = [...online].flatMap(([campaignId, seats]) =>
    [...seats].map(([seatId, { looking }]) => ({ campaignId, seatId, looking })),
  );
  await database.prepared(
    "report-presence",
    `with here as (
       select * from unnest($3::text[], $4::text[], $5::boolean[]) here (campaign_id, seat_id, looking)
     ), departed as (
       update presence set online = false, seen_at = now()
       where campaign_id = any($2::text[]) and process_id = $1 and online
         and (campaign_id, seat_id) not in (select campaign_id, seat_id from here)
     ), superseded as (
       delete from presence using here
       where presence.campaign_id = here.campaign_id and presence.seat_id = here.seat_id
         and process_id <> $1 and seen_at < now() - interval '1 hour'
     )
     insert into presence (campaign_id, seat_id, process_id, online, looking)
     select campaign_id, seat_id, $1, true, looking from here join campaigns on id = campaign_id
     for key share of campaigns
     on conflict (campaign_id, seat_id, process_id) do update
     set online = true, looking = excluded.looking, seen_at = now()`,
    [
      processId,
      [...online.keys()],
      here.map((row) => row.campaignId),
      here.map((row) => row.seatId),
      here.map((row) => row.looking),
    ],
  );
}

/** A process that has not reported for `trustMs` is taken for dead. */
export function selectPresence(
  database: Database,
  campaignIds: readonly string[],
  trustMs: number,
): Promise<PresenceRow[]> {
  return database.prepared(
    "presence",
    `select campaign_id as "campaignId", seat_id as "seatId",
       bool_or(online and seen_at > now() - $2::int * interval '1 millisecond') as online,
       floor(extract(epoch from max(seen_at)) * 1000)::float8 as "lastSeen"
     from presence where campaign_id = any($1::text[])
     group by campaign_id, seat_id order by seat_id`,
    [campaignIds, trustMs],
  );
}

/** Whether the seat has the table before its eyes, on any device. */
export async function isLooking(
  db: Db,
  campaignId: string,
  seatId: string,
  trustMs: number,
): Promise<boolean> {
  const seat = and(eq(presence.campaignId, campaignId), eq(presence.seatId, seatId));
  const here = and(eq(presence.online, true), gt(presence.seenAt, fromNow(-trustMs)));
  return (await db.$count(presence, and(seat, here, eq(presence.looking, true)))) > 0;
}

export async function markEveryoneAway(db: Db): Promise<void> {
  await db.update(presence).set({ online: false }).where(eq(presence.online, true));
}
