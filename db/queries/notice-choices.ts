import { eq } from "drizzle-orm";
import type { Db } from "../database";
import { noticeChoices } from "../schema/notices";

export type Choices = Omit<typeof noticeChoices.$inferSelect, "accountId">;

const UNCHOSEN: Choices = {
  locale: null,
  mutedTopics: [],
  mutedCampaigns: [],
  quiet: null,
  origin: null,
};

export async function findChoices(db: Db, accountId: string): Promise<Choices> {
  const [row] = await db.select().from(noticeChoices).where(eq(noticeChoices.accountId, accountId));
  return row ?? UNCHOSEN;
}

export async function saveChoices(
  db: Db,
  accountId: string,
  change: Partial<Choices>,
): Promise<void> {
  const row = { ...change, accountId };
  await db
    .insert(noticeChoices)
    .values(row)
    .onConflictDoUpdate({ target: noticeChoices.accountId, set: row });
}
