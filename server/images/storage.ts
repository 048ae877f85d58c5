import type { Db } from "@/db/database";
import { deleteImages, insertImage, listImages, type ImageFacts } from "@/db/queries/images";
import { IMAGE_LIMITS, MEGABYTE, type UploadedImage } from "@/rules/core/prep/image-limits";
import { uploadPrefix } from "@/rules/core/prep/portraits";
import { refuse } from "@/rules/core/refusal";
import type { Viewer } from "@/rules/core/viewer";
import { newId } from "@/server/table/ids";
import type { OpenTable } from "@/server/table/open-table";
import type { EncodedImage } from "./encode";

/** An image is uploaded before the form that will use it is saved. */
const GRACE_MS = 24 * 60 * 60 * 1000;

/** The words of some records, among which are the ids of the images that they use. */
export function mentionedIn(records: readonly unknown[]): Set<string> {
  return new Set(JSON.stringify(records).match(/[\w-]+/g));
}

/** Deletes the images that no record mentions, undo's history included, and returns the rest. */
async function sweep(db: Db, { id, state }: OpenTable): Promise<ImageFacts[]> {
  const stored = await listImages(db, id);
  const old = stored.filter(({ createdAt }) => createdAt.getTime() < Date.now() - GRACE_MS);
  if (old.length === 0) return stored;
  const records = [...state.ruleset.records.keys()].flatMap((kind) => [...state.records.all(kind)]);
  const mentioned = mentionedIn(records);
  const unused = old.filter((image) => !mentioned.has(image.id));
  await deleteImages(
    db,
    id,
    unused.map((image) => image.id),
  );
  return stored.filter((image) => !unused.includes(image));
}

export function checkRoom(images: readonly Pick<ImageFacts, "bytes">[]): void {
  const max = IMAGE_LIMITS.campaignMegabytes;
  if (images.reduce((sum, { bytes }) => sum + bytes, 0) > max * MEGABYTE) {
    refuse("images-full", { max });
  }
}

/** Sweeps once, and gives a function that stores one image after another. */
export async function imageStore(
  db: Db,
  table: OpenTable,
  { seatId, role }: Viewer,
): Promise<(image: EncodedImage) => Promise<UploadedImage>> {
  const kept: Pick<ImageFacts, "bytes" | "seatId">[] = await sweep(db, table);
  return async (image) => {
    kept.push({ seatId, bytes: image.full.length });
    checkRoom(kept);
    const max = IMAGE_LIMITS.ofPlayer;
    if (role !== "gm" && kept.filter((each) => each.seatId === seatId).length > max) {
      refuse("own-images-full", { max });
    }
    const id = uploadPrefix(seatId) + newId();
    await insertImage(db, { ...image, campaignId: table.id, id, seatId });
    return { id, width: image.width, height: image.height };
  };
}

export async function storeImage(
  db: Db,
  table: OpenTable,
  sender: Viewer,
  image: EncodedImage,
): Promise<UploadedImage> {
  const store = await imageStore(db, table, sender);
  return store(image);
}
