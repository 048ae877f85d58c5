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

/** Deletes the images that no record mentions, undo's history included, and returns the rest. */
async function sweep(db: Db, { id, state }: OpenTable): Promise<ImageFacts[]> {
  const stored = await listImages(db, id);
  const old = stored.filter(({ createdAt }) => createdAt.getTime() < Date.now() - GRACE_MS);
  if (old.length === 0) return stored;
  const records = [...state.ruleset.records.keys()].flatMap((kind) => [...state.records.all(kind)]);
  const mentioned = new Set(JSON.stringify(records).match(/[\w-]+/g));
  const unused = old.filter((image) => !mentioned.has(image.id));
  await deleteImages(
    db,
    id,
    unused.map((image) => image.id),
  );
  return stored.filter((image) => !unused.includes(image));
}

export async function storeImage(
  db: Db,
  table: OpenTable,
  { seatId, role }: Viewer,
  image: EncodedImage,
): Promise<UploadedImage> {
  const kept = await sweep(db, table);
  const { campaignMegabytes, ofPlayer } = IMAGE_LIMITS;
  if (
    kept.reduce((sum, { bytes }) => sum + bytes, image.full.length) >
    campaignMegabytes * MEGABYTE
  ) {
    refuse("images-full", { max: campaignMegabytes });
  }
  if (role !== "gm" && kept.filter((each) => each.seatId === seatId).length >= ofPlayer) {
    refuse("own-images-full", { max: ofPlayer });
  }
  const id = uploadPrefix(seatId) + newId();
  await insertImage(db, { ...image, campaignId: table.id, id, seatId });
  return { id, width: image.width, height: image.height };
}
