import type { IncomingMessage } from "node:http";
import { TRPCError } from "@trpc/server";
import { MAX_REQUEST_KB } from "@/server/failure";

const MAX_BYTES = MAX_REQUEST_KB * 1024;

export function refuseLargeBody(request: IncomingMessage): void {
  const declared = Number(request.headers["content-length"]);
  if (declared > MAX_BYTES) throw new TRPCError({ code: "PAYLOAD_TOO_LARGE" });
}

/** For requests that Next reads, which sets no limit of its own. Call it before the body arrives. */
export function limitBody(request: IncomingMessage): void {
  refuseLargeBody(request);
  if (request.headers["transfer-encoding"] === undefined) return;
  // A "data" listener would drain the body before Next looks at it, so count it as it comes in.
  const push = request.push.bind(request);
  let received = 0;
  request.push = (chunk: Buffer | null): boolean => {
    received += chunk?.length ?? 0;
    if (received > MAX_BYTES) request.destroy();
    return push(chunk);
  };
}
