import type { Database } from "../database";

/** The waits that have a deadline, in campaigns that are not archived. */
export function selectTimedWaits<Data>(
  database: Database,
): Promise<{ campaignId: string; data: Data }[]> {
  // The offset keeps it to one look in the index for each campaign. The data is matched as text,
  // since the JSON operators fail on some strings that an imported file may hold.
  return database.prepared(
    "timed-waits",
    `select campaigns.id as "campaignId", wait.data from campaigns, lateral (
       select data from records
       where campaign_id = campaigns.id and kind = 'wait' and data::text like '%"dueAt"%' offset 0) wait
     where archived_at is null`,
    [],
  );
}
