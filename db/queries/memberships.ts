import { arrayContains, desc, eq } from "drizzle-orm";
import type { Db } from "../database";
import { campaigns, members } from "../schema/campaign";

export interface Membership
  extends
    Pick<typeof campaigns.$inferSelect, "id" | "name" | "ruleset" | "playedAt" | "archivedAt">,
    Pick<typeof members.$inferSelect, "seatId" | "accountIds" | "role" | "status"> {}

/** Every campaign in which the account holds a seat, removed ones too, the last played first. */
export async function listMemberships(db: Db, accountId: string): Promise<Membership[]> {
  const { id, name, ruleset, playedAt, archivedAt } = campaigns;
  const { seatId, accountIds, role, status } = members;
  return db
    .select({ id, name, ruleset, playedAt, archivedAt, seatId, accountIds, role, status })
    .from(members)
    .innerJoin(campaigns, eq(campaigns.id, members.campaignId))
    .where(arrayContains(members.accountIds, [accountId]))
    .orderBy(desc(playedAt), id);
}
