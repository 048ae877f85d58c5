import type { IncomingMessage } from "node:http";
import { IMAGE_LIMITS, MEGABYTE } from "@/rules/core/prep/image-limits";
import { refuse } from "@/rules/core/refusal";
import { readBody } from "@/server/http/read-body";

/** Each upload is held in memory until its turn to be decoded. */
const uploading = new Set<{ accountId: string }>();

/** Reads a file of at most `megabytes`, and counts it as under way until it is decoded. */
export async function receive<Decoded>(
  request: IncomingMessage,
  accountId: string,
  megabytes: number,
  decode: (file: Buffer) => Promise<Decoded>,
): Promise<Decoded> {
  const max = IMAGE_LIMITS.uploadsAtOnce;
  if ([...uploading].filter((other) => other.accountId === accountId).length >= max) {
    refuse("uploads-under-way", { max }, "too-fast");
  }
  const ticket = { accountId };
  uploading.add(ticket);
  try {
    const tooLarge = (): never => refuse("image-too-large", { max: megabytes });
    return await decode(await readBody(request, megabytes * MEGABYTE, tooLarge));
  } finally {
    uploading.delete(ticket);
  }
}
