import { and, eq, inArray, sql } from "drizzle-orm";
import type { Db } from "../database";
import { images } from "../schema/images";

export type ImageSize = "full" | "thumb";

export interface ImageFacts extends Pick<
  typeof images.$inferSelect,
  "id" | "seatId" | "createdAt"
> {
  bytes: number;
}

export async function insertImage(db: Db, image: typeof images.$inferInsert): Promise<void> {
  await db.insert(images).values(image);
}

export async function findImage(
  db: Db,
  campaignId: string,
  id: string,
  size: ImageSize,
): Promise<Buffer | undefined> {
  const [row] = await db
    .select({ bytes: images[size] })
    .from(images)
    .where(and(eq(images.campaignId, campaignId), eq(images.id, id)));
  return row?.bytes;
}

export async function listImages(db: Db, campaignId: string): Promise<ImageFacts[]> {
  const { id, seatId, createdAt, full } = images;
  return db
    .select({ id, seatId, createdAt, bytes: sql<number>`octet_length(${full})` })
    .from(images)
    .where(eq(images.campaignId, campaignId))
    .orderBy(id);
}

export async function deleteImages(db: Db, campaignId: string, ids: string[]): Promise<void> {
  if (ids.length === 0) return;
  await db.delete(images).where(and(eq(images.campaignId, campaignId), inArray(images.id, ids)));
}
