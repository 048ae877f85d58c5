import type { Db } from "../database";
import { members, records } from "../schema/campaign";

export type RecordRow = Omit<typeof records.$inferSelect, "campaignId">;
export type MemberRow = Omit<typeof members.$inferSelect, "campaignId">;

const SEAT_KIND = "seat";
const ROWS_AT_ONCE = 500;

export function memberRows(rows: readonly RecordRow[]): MemberRow[] {
  return rows
    .filter(({ kind }) => kind === SEAT_KIND)
    .map(({ id, data }) => {
      const { accountIds, role, status }: MemberRow = Object(data);
      return { seatId: id, accountIds, role, status };
    });
}

/** For a campaign that no process has open yet. Fills in its members too. */
export async function insertRecords(
  db: Db,
  campaignId: string,
  rows: readonly RecordRow[],
): Promise<void> {
  for (let start = 0; start < rows.length; start += ROWS_AT_ONCE) {
    const some = rows.slice(start, start + ROWS_AT_ONCE);
    await db.insert(records).values(some.map((row) => ({ ...row, campaignId })));
    const seated = memberRows(some).map((row) => ({ ...row, campaignId }));
    if (seated.length > 0) await db.insert(members).values(seated);
  }
}
