import { bytesOf, digestOf } from "@/rules/core/pages/digest";
import { PAGE_LIMITS } from "@/rules/core/pages/limits";
import { isSoundPath } from "@/rules/core/pages/paths";
import { IMAGE_LIMITS, MEGABYTE } from "@/rules/core/prep/image-limits";
import { refuse } from "@/rules/core/refusal";
import { isLitter, sortOf } from "@/rules/core/scenario/files";
import type { Skipped, SkipReason } from "@/rules/core/scenario/report";
import type { ZippedFile } from "./archive";
import { type PageText, decodePage } from "./page-bytes";
import { fileKey } from "./matching";

/** In UTF-8, at worst. */
const BYTES_A_CHARACTER = 3;
/** Leaves room for the name of the folder that it may turn out to belong in. */
const LONGEST_PATH = PAGE_LIMITS.path - 100;

export interface PageFile extends PageText {
  path: string;
  digest: string;
}

export interface Folder {
  pages: PageFile[];
  /** Not unpacked yet. */
  pictures: ZippedFile[];
  skipped: Skipped[];
}

function faultOf({ path, bytes, locked, isLink }: ZippedFile): SkipReason | undefined {
  const sort = sortOf(path);
  if (sort === null || isLink) return "kind";
  if (!isSoundPath(path) || path.length > LONGEST_PATH || /^[a-z]:\//i.test(path)) return "name";
  if (locked) return "locked";
  if (sort === "picture")
    return bytes > IMAGE_LIMITS.map.megabytes * MEGABYTE ? "large" : undefined;
  return bytes > PAGE_LIMITS.characters * BYTES_A_CHARACTER ? "long" : undefined;
}

async function readPage({ path, read }: ZippedFile): Promise<PageFile | SkipReason> {
  const bytes = await read();
  if (!bytes) return "damaged";
  const decoded = decodePage(bytes);
  if (!decoded) return "not-text";
  if (decoded.text.length > PAGE_LIMITS.characters) return "long";
  return { path, digest: digestOf(decoded.text), ...decoded };
}

/** Sorts a zip's files into pages, pictures, and what cannot be used. */
export async function readFolder(zipped: readonly ZippedFile[]): Promise<Folder> {
  const folder: Folder = { pages: [], pictures: [], skipped: [] };
  const files = zipped
    .filter(({ path }) => !isLitter(path))
    .map((file) => ({ ...file, path: file.path.normalize("NFC") }))
    .sort((a, b) => a.path.localeCompare(b.path, "ru", { numeric: true }));
  const max = PAGE_LIMITS.pages;
  if (files.filter(({ path }) => sortOf(path) === "page").length > max) {
    refuse("page-limit", { max });
  }
  const seen = new Set<string>();
  let weight = 0;
  for (const file of files) {
    const { path } = file;
    const fault = faultOf(file) ?? (seen.has(fileKey(path)) ? "twin" : undefined);
    const outcome = fault ?? (sortOf(path) === "page" ? await readPage(file) : null);
    if (typeof outcome === "string") {
      folder.skipped.push({ path, reason: outcome });
      continue;
    }
    seen.add(fileKey(path));
    if (outcome) folder.pages.push(outcome);
    else folder.pictures.push(file);
    weight += bytesOf(outcome?.text ?? "");
    if (weight > PAGE_LIMITS.megabytes * MEGABYTE) {
      refuse("pages-full", { max: PAGE_LIMITS.megabytes });
    }
  }
  return folder;
}
