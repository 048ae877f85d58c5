import { and, eq, inArray, sql } from "drizzle-orm";
import type { Db } from "../database";
import { images } from "../schema/images";

const SLICE_BYTES = 256 * 1024;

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

/** In slices, so that commands get a turn between them on the embedded database. */
export async function findImage(
  db: Db,
  campaignId: string,
  id: string,
  size: ImageSize,
): Promise<Buffer | undefined> {
  const slices: Buffer[] = [];
  do {
    const from = slices.length * SLICE_BYTES + 1;
    const slice = sql`substring(${images[size]} from ${from}::int for ${SLICE_BYTES}::int)`;
    const [row] = await db
      .select({ bytes: slice.mapWith(images[size]) })
      .from(images)
      .where(and(eq(images.campaignId, campaignId), eq(images.id, id)));
    if (!row) return undefined;
    slices.push(row.bytes);
  } while (slices.at(-1)?.length === SLICE_BYTES);
  return Buffer.concat(slices);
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

/** One at a time, as the embedded database does nothing else meanwhile. They keep their ids. */
export async function copyImages(
  db: Db,
  { from, to }: { from: string; to: string },
  ids: readonly string[],
): Promise<void> {
  for (const id of ids) {
    await db.execute(sql`
      insert into images (campaign_id, id, width, height, "full", thumb)
      select ${to}, id, width, height, "full", thumb from images
      where campaign_id = ${from} and id = ${id}
      on conflict do nothing`);
  }
}
