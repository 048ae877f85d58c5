import { Zip, ZipDeflate, ZipPassThrough } from "fflate";
import { refusedHere } from "@/client/api/upload";
import { MEGABYTE } from "@/rules/core/prep/image-limits";
import { FOLDER_LIMITS, isLitter, sortOf } from "@/rules/core/scenario/files";
import type { Skipped } from "@/rules/core/scenario/report";

export interface Brought {
  path: string;
  file: Blob;
}

export interface Packed {
  zip: Blob;
  /** What the browser could not read. */
  unread: Skipped[];
}

function checkSize(files: readonly Brought[]): void {
  const { megabytes, files: most } = FOLDER_LIMITS;
  if (files.length > most) throw refusedHere("folder-too-many", { max: most });
  const bytes = files.reduce((sum, { file }) => sum + file.size, 0);
  if (bytes > megabytes * MEGABYTE) throw refusedHere("folder-too-large", { max: megabytes });
}

/** A zip goes as it is. Anything else is zipped here, with only the names of the files that are of no use. */
export async function pack(brought: readonly Brought[]): Promise<Packed> {
  const [first, ...others] = brought;
  if (first && others.length === 0 && /\.zip$/i.test(first.path)) {
    checkSize(brought);
    return { zip: first.file, unread: [] };
  }
  const files = brought
    .filter(({ path }) => !isLitter(path))
    .map(({ path, file }) => ({ path, file: sortOf(path) ? file : new Blob() }));
  checkSize(files);

  const parts: Blob[] = [];
  const unread: Skipped[] = [];
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(new Uint8Array(chunk));
  });
  for (const { path, file } of files) {
    const bytes = await file
      .arrayBuffer()
      .catch(() => void unread.push({ path, reason: "damaged" }));
    if (!bytes) continue;
    const entry = sortOf(path) === "page" ? new ZipDeflate(path) : new ZipPassThrough(path);
    zip.add(entry);
    entry.push(new Uint8Array(bytes), true);
    // The browser may keep a blob on disk.
    if (bytes.byteLength > MEGABYTE) parts.push(new Blob(chunks.splice(0)));
  }
  zip.end();
  return { zip: new Blob([...parts, ...chunks], { type: "application/zip" }), unread };
}
