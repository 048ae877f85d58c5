import { and, eq, gt, lte, sql } from "drizzle-orm";
import type { Db } from "../database";
import { downloads } from "../schema/downloads";
import { fromNow } from "./from-now";

export type Download = Omit<typeof downloads.$inferSelect, "expiresAt">;

export async function putDownload(db: Db, download: Download, keptMs: number): Promise<void> {
  const row = { ...download, expiresAt: fromNow(keptMs) };
  await db.delete(downloads).where(lte(downloads.expiresAt, sql`now()`));
  await db
    .insert(downloads)
    .values(row)
    .onConflictDoUpdate({ target: [downloads.campaignId, downloads.seatId], set: row });
}

export async function findDownload(
  db: Db,
  { campaignId, seatId }: Pick<Download, "campaignId" | "seatId">,
): Promise<Download | undefined> {
  const [row] = await db
    .select()
    .from(downloads)
    .where(
      and(
        eq(downloads.campaignId, campaignId),
        eq(downloads.seatId, seatId),
        gt(downloads.expiresAt, sql`now()`),
      ),
    );
  return row;
}
