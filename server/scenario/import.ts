import { deleteImages } from "@/db/queries/images";
import type { Locale } from "@/rules/core/localized";
import { attachments } from "@/rules/core/pages/page";
import { IMAGE_SIDES, type UploadedImage } from "@/rules/core/prep/image-limits";
import type { Choices, Preview, Report, SkipReason } from "@/rules/core/scenario/report";
import { viewerOf } from "@/rules/core/seats/seat";
import { type EncodedImage, encodeImage } from "@/server/images/encode";
import { isBadPicture } from "@/server/images/picture-process";
import { imageStore } from "@/server/images/storage";
import type { Services } from "@/server/services";
import { gmAt, openToGm } from "@/server/table/access";
import type { ZippedFile } from "./archive";
import { commandFor } from "./command";
import type { Folder } from "./folder";
import { type Plan, planImport } from "./plan";
import { rehearse, reportOn } from "./rehearsal";

/** A preview decodes each picture, to know that it can be read, and keeps next to nothing of it. */
const GLIMPSE = 16;
const TOO_LARGE = ["image-too-many-pixels", "image-read-whole"];
const STAND_IN: UploadedImage = { id: "stand-in", width: GLIMPSE, height: GLIMPSE };

export interface Errand {
  campaignId: string;
  accountId: string;
  locale: Locale;
  choices: Choices;
  /** Throws once the sender has gone away. */
  checkWanted(): void;
}

async function decode(file: ZippedFile, side: number): Promise<EncodedImage | SkipReason> {
  const bytes = await file.read();
  if (!bytes) return "damaged";
  return encodeImage(bytes, side).catch((error: unknown) => {
    if (!isBadPicture(error)) throw error;
    if (!TOO_LARGE.includes(error.code)) return "picture";
    // A map is allowed more than a glimpse is.
    return side === GLIMPSE ? decode(file, IMAGE_SIDES.map) : "large";
  });
}

/** Decodes the new and changed pictures, one at a time. Gives the folder without the unreadable. */
async function sift(
  folder: Folder,
  { pictures }: Plan,
  side: number,
  take: (path: string, image: EncodedImage) => unknown,
): Promise<Folder> {
  const skipped = [...folder.skipped];
  for (const { path, file } of pictures.filter(({ state }) => state !== "same")) {
    const image = await decode(file, side);
    if (typeof image === "string") skipped.push({ path, reason: image });
    else await take(path, image);
  }
  const unreadable = new Set(skipped.slice(folder.skipped.length).map(({ path }) => path));
  const readable = folder.pictures.filter(({ path }) => !unreadable.has(path));
  return { ...folder, pictures: readable, skipped };
}

export async function previewImport(
  { tables, dice }: Services,
  given: Folder,
  { campaignId, accountId, locale, choices, checkWanted }: Errand,
): Promise<Preview> {
  const { state } = await tables.read(campaignId);
  const folder = await sift(given, planImport(state, given, choices), GLIMPSE, checkWanted);
  const table = openToGm(await tables.read(campaignId), accountId);
  const plan = planImport(table.state, folder, choices);
  const command = commandFor(table.state, plan, locale, () => STAND_IN);
  return { ...reportOn(rehearse(table, command, dice), plan), files: plan.files };
}

/** Stores the pictures, then everything else in one commit. Without that commit they are deleted. */
export async function importFolder(
  { tables, database, dice }: Services,
  given: Folder,
  { campaignId, accountId, locale, choices, checkWanted }: Errand,
): Promise<Report> {
  const before = openToGm(await tables.read(campaignId), accountId);
  let plan = planImport(before.state, given, choices);
  if (plan.pictures.some(({ state }) => state !== "same")) {
    // A limit is met now, and not after minutes of pictures.
    const command = commandFor(before.state, plan, locale, () => STAND_IN);
    rehearse(before, command, dice);
  }
  const store = await imageStore(database.db, before, viewerOf(gmAt(before, accountId)));
  const stored = new Map<string, UploadedImage>();
  try {
    const folder = await sift(given, plan, IMAGE_SIDES.map, async (path, image) => {
      checkWanted();
      stored.set(path, await store(image));
    });
    const after = await tables.serve(campaignId, (table) => {
      checkWanted();
      plan = planImport(openToGm(table, accountId).state, folder, choices);
      return commandFor(table.state, plan, locale, (path) => stored.get(path));
    });
    return reportOn(after.state, plan);
  } finally {
    const { state } = await tables.read(campaignId);
    const used = new Set(state.all(attachments).map(({ imageId }) => imageId));
    const unused = [...stored.values()].map(({ id }) => id).filter((id) => !used.has(id));
    await deleteImages(database.db, campaignId, unused);
  }
}
