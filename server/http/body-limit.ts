import type { IncomingMessage } from "node:http";
import { Refusal } from "@/rules/core/refusal";
import { MAX_REQUEST_KB } from "@/server/failure";

const MAX_BYTES = MAX_REQUEST_KB * 1024;

/** For requests that Next reads, which sets no limit of its own. Call it before the body arrives. */
export function limitBody(request: IncomingMessage): void {
  if (Number(request.headers["content-length"]) > MAX_BYTES) {
    throw new Refusal("request-too-large", { limit: MAX_REQUEST_KB }, "invalid");
  }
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
