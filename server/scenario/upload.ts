import { mkdtemp, open, rm } from "node:fs/promises";
import type { IncomingMessage } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { MEGABYTE } from "@/rules/core/prep/image-limits";
import { refuse } from "@/rules/core/refusal";
import { FOLDER_LIMITS } from "@/rules/core/scenario/files";
import { type Archive, openArchive, tooLarge } from "./archive";

/** A zip that is not compressed is a little larger than its files. */
const MOST_BYTES = (FOLDER_LIMITS.megabytes + 50) * MEGABYTE;
const AT_ONCE = 3;

const uploading = new Set<{ accountId: string }>();

/** Writes the body to a file, but for its first bytes, which it returns. */
async function spool(request: IncomingMessage, to: string, headBytes: number): Promise<Buffer> {
  const file = await open(to, "wx");
  try {
    const head: Buffer[] = [];
    let length = 0;
    // The connection is kept, to carry a refusal.
    for await (const chunk of request.iterator({ destroyOnReturn: false })) {
      const cut = Math.max(0, headBytes - length);
      length += chunk.length;
      if (length > MOST_BYTES) tooLarge();
      if (cut > 0) head.push(chunk.subarray(0, cut));
      await file.appendFile(chunk.subarray(cut));
    }
    return Buffer.concat(head);
  } finally {
    await file.close();
  }
}

/** A zip is read from its end, so it waits in a temporary file for as long as `work` takes. */
export async function withUpload<Result>(
  request: IncomingMessage,
  { accountId, headBytes }: { accountId: string; headBytes: number },
  work: (archive: Archive, head: Buffer) => Promise<Result>,
): Promise<Result> {
  if (Number(request.headers["content-length"]) > MOST_BYTES) tooLarge();
  if ([...uploading].filter((other) => other.accountId === accountId).length >= AT_ONCE) {
    refuse("folders-under-way", { max: AT_ONCE }, "too-fast");
  }
  const ticket = { accountId };
  uploading.add(ticket);
  let folder: string | undefined;
  let archive: Archive | undefined;
  try {
    folder = await mkdtemp(join(tmpdir(), "shirma-upload-"));
    const file = join(folder, "folder.zip");
    const head = await spool(request, file, headBytes);
    archive = await openArchive(file);
    return await work(archive, head);
  } finally {
    uploading.delete(ticket);
    archive?.close();
    if (folder) await rm(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}
