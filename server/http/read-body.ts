import type { IncomingMessage } from "node:http";

/** A request's whole body. `tooLarge` throws as soon as it is known to pass `most` bytes. */
export async function readBody(
  request: IncomingMessage,
  most: number,
  tooLarge: () => never,
): Promise<Buffer> {
  if (Number(request.headers["content-length"]) > most) tooLarge();
  const chunks: Buffer[] = [];
  let length = 0;
  // The connection is kept, to carry the refusal.
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    length += chunk.length;
    if (length > most) tooLarge();
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
