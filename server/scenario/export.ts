import { Zip, ZipDeflate, ZipPassThrough } from "fflate";
import type { Db } from "@/db/database";
import { findImage } from "@/db/queries/images";
import { attachments, isEditedHere, type Page, pages } from "@/rules/core/pages/page";
import type { Reader } from "@/rules/core/records/reader";
import { convertImage } from "@/server/images/encode";
import { encodePage } from "./page-bytes";

interface Outgoing {
  path: string;
  /** Text is worth compressing. */
  isText: boolean;
  content(): Promise<Buffer | undefined>;
}

/** An edit may have brought letters that the file's first encoding lacks. */
function bytesOfPage(page: Page): Buffer {
  const encoding = isEditedHere(page) ? undefined : page.source?.encoding;
  return encodePage({ text: page.text, encoding });
}

/** The page of a handout that is only a picture was never a file. */
function isBlank({ text, source, handoutId }: Page): boolean {
  return text === "" && source === null && handoutId !== null;
}

/** The campaign's pages and pictures as they are now. Play may go on while they are read. */
export function filesOf(db: Db, campaignId: string, state: Reader): Outgoing[] {
  const texts = state
    .all(pages)
    .filter((page) => !isBlank(page))
    .map((page) => ({ path: page.path, isText: true, content: async () => bytesOfPage(page) }));
  const pictures = state.all(attachments).map(({ path, imageId }) => ({
    path,
    isText: false,
    async content() {
      const webp = await findImage(db, campaignId, imageId, "full");
      return webp && convertImage(webp, path);
    },
  }));
  return [...texts, ...pictures].sort((a, b) => (a.path < b.path ? -1 : 1));
}

/** Holds one file at a time. */
export async function* zipped(files: readonly Outgoing[]): AsyncGenerator<Uint8Array> {
  const ready: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    ready.push(chunk);
  });
  for (const { path, isText, content } of files) {
    const bytes = await content();
    if (!bytes) continue;
    const entry = isText ? new ZipDeflate(path, { level: 3 }) : new ZipPassThrough(path);
    zip.add(entry);
    entry.push(bytes, true);
    yield Buffer.concat(ready.splice(0));
  }
  zip.end();
  yield* ready;
}
