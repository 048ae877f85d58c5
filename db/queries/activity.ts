import type { Db } from "../database";
import { campaigns } from "../schema/campaign";

export async function hasCampaigns(db: Db): Promise<boolean> {
  return (await db.$count(campaigns)) > 0;
}
