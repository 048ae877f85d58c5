import { z } from "zod";
import { characters } from "../characters/character";
import { createMap } from "../map/atlas";
import { forgetFog } from "../map/fog/marking";
import { maps, sideSchema } from "../map/records";
import { PAGE_LIMITS } from "../pages/limits";
import { attachments, pages } from "../pages/page";
import { folderOf, freePath, pathKey } from "../pages/paths";
import { checkPath, savePages } from "../pages/saving";
import { handouts, makeHandout } from "../prep/handouts";
import { refuse } from "../refusal";
import { idSchema } from "../schemas";
import type { Transaction } from "../transaction";
import { PICTURE_ROLES } from "./files";
import { nameOfFile } from "./names";

export const pictureSchema = z.strictObject({
  /** Of the attachment that it replaces. */
  id: idSchema.optional(),
  path: z.string(),
  imageId: idSchema,
  source: z.strictObject({ digest: z.string(), width: sideSchema, height: sideSchema }),
  becomes: z.enum(PICTURE_ROLES).default("picture"),
});
type Picture = z.infer<typeof pictureSchema>;

/** Whatever showed a file's earlier picture shows its new one. `replaced` is by the old image's id. */
function repoint(tx: Transaction, replaced: ReadonlyMap<string | null, Picture>): void {
  for (const map of tx.all(maps)) {
    const picture = replaced.get(map.imageId);
    if (!picture) continue;
    // Its width stays, so that the scale and the pins do.
    const height = Math.ceil((map.width * picture.source.height) / picture.source.width);
    tx.put(maps, { ...map, imageId: picture.imageId, height });
    // In a picture of another shape, the same cells would uncover other rooms.
    if (height !== map.height) forgetFog(tx, map.id);
  }
  const imageFor = (imageId: string): string => replaced.get(imageId)?.imageId ?? imageId;
  for (const handout of tx.all(handouts)) {
    const imageId = handout.imageId && imageFor(handout.imageId);
    tx.put(handouts, { ...handout, imageId, pictureIds: handout.pictureIds.map(imageFor) });
  }
  for (const character of tx.everywhere.all(characters)) {
    const portrait = replaced.get(character.portrait)?.imageId;
    if (portrait) tx.put(characters, { ...character, portrait });
  }
}

export function attachPictures(tx: Transaction, pictures: readonly Picture[]): void {
  const replaced = new Map<string | null, Picture>();
  for (const picture of pictures) {
    const { id = tx.newId(), path, imageId, source } = picture;
    checkPath(path);
    const was = tx.find(attachments, id);
    if (was && was.imageId !== imageId) replaced.set(was.imageId, picture);
    tx.put(attachments, { id, path, imageId, source });
  }
  const max = PAGE_LIMITS.attachments;
  if (tx.all(attachments).length > max) refuse("attachment-limit", { max });
  if (replaced.size > 0) repoint(tx, replaced);
}

/** A handout needs a page, so a picture that becomes one gets an empty page beside it. */
export function castPictures(tx: Transaction, pictures: readonly Picture[]): void {
  const taken = new Set(tx.all(pages).map(({ path }) => pathKey(path)));
  const papers = pictures
    .filter(({ becomes }) => becomes === "handout")
    .map(({ path, imageId }) => {
      const title = nameOfFile(path);
      const folder = folderOf(path) && `${folderOf(path)}/`;
      const free = folder + freePath(title, (key) => taken.has(pathKey(folder + key)));
      taken.add(pathKey(free));
      return { id: tx.newId(), path: free, text: "", title, imageId };
    });
  if (papers.length > 0) savePages(tx, papers);
  for (const { id, title, imageId } of papers) makeHandout(tx, { pageId: id, title, imageId });
  for (const { path, imageId, source, becomes } of pictures) {
    const { width, height } = source;
    if (becomes === "map") createMap(tx, nameOfFile(path), { imageId, width, height });
  }
}
