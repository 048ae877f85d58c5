import { isAscii } from "node:buffer";
import { buffer } from "node:stream/consumers";
import { crc32 } from "node:zlib";
import yauzl, { type Entry, type ZipFile } from "yauzl";
import { MEGABYTE } from "@/rules/core/prep/image-limits";
import { Refusal, refuse } from "@/rules/core/refusal";
import { FOLDER_LIMITS } from "@/rules/core/scenario/files";
import { decode } from "@/text/decode";

const UTF8_FLAG = 0x800;
const UNICODE_PATH_FIELD = 0x7075;
const FILE_TYPE = 0o170000;
const SYMBOLIC_LINK = 0o120000;
/** Folders are entries too, and are not counted as files. */
const MOST_ENTRIES = 3 * FOLDER_LIMITS.files;

export interface ZippedFile {
  /** As the zip has it, but with forward slashes. Nothing is ever unpacked to it. */
  readonly path: string;
  readonly bytes: number;
  /** Changes when its content does. */
  readonly digest: string;
  readonly locked: boolean;
  readonly isLink: boolean;
  /** Null if it is damaged, or packed in a way that we cannot read. */
  read(): Promise<Buffer | null>;
}

export interface Archive {
  readonly files: readonly ZippedFile[];
  close(): void;
}

/** macOS writes UTF-8 into a zip without saying so, and Windows its DOS code page. */
function pathOf({ generalPurposeBitFlag, fileNameRaw, extraFields }: Entry): string {
  const isDeclared =
    (generalPurposeBitFlag & UTF8_FLAG) !== 0 ||
    extraFields.some(({ id }) => id === UNICODE_PATH_FIELD);
  const name =
    isDeclared || isAscii(fileNameRaw)
      ? yauzl.getFileNameLowLevel(generalPurposeBitFlag, fileNameRaw, extraFields, false)
      : decode(fileNameRaw, "ibm866").text;
  return name.replaceAll("\\", "/").replace(/^(?:\.?\/)+/, "");
}

function fileOf(zip: ZipFile, entry: Entry): ZippedFile {
  return {
    path: pathOf(entry),
    bytes: entry.uncompressedSize,
    digest: `${entry.crc32}:${entry.uncompressedSize}`,
    locked: entry.isEncrypted(),
    isLink: ((entry.externalFileAttributes >>> 16) & FILE_TYPE) === SYMBOLIC_LINK,
    async read() {
      // The stream fails as soon as it outgrows the size that the zip declared.
      const bytes = await zip
        .openReadStreamPromise(entry)
        .then(buffer)
        .catch(() => null);
      return bytes && crc32(bytes) === entry.crc32 ? bytes : null;
    },
  };
}

async function filesOf(zip: ZipFile): Promise<ZippedFile[]> {
  const tooMany = (): never => refuse("folder-too-many", { max: FOLDER_LIMITS.files });
  if (zip.entryCount > MOST_ENTRIES) tooMany();
  const files: ZippedFile[] = [];
  let bytes = 0;
  for await (const entry of zip.eachEntry()) {
    const file = fileOf(zip, entry);
    if (file.path !== "" && !file.path.endsWith("/")) files.push(file);
    bytes += file.bytes;
    if (files.length > FOLDER_LIMITS.files) tooMany();
    if (bytes > FOLDER_LIMITS.megabytes * MEGABYTE) tooLarge();
  }
  return files;
}

export function tooLarge(): never {
  return refuse("folder-too-large", { max: FOLDER_LIMITS.megabytes });
}

/** Reads the zip's list of files, and refuses one that is past the limits before unpacking any. */
export async function openArchive(file: string): Promise<Archive> {
  const options = { lazyEntries: true, autoClose: false, decodeStrings: false };
  const zip = await yauzl.openPromise(file, options).catch(() => refuse("folder-not-zip"));
  try {
    return { files: await filesOf(zip), close: () => zip.close() };
  } catch (error) {
    zip.close();
    throw error instanceof Refusal ? error : new Refusal("folder-not-zip");
  }
}
