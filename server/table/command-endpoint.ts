import type { IncomingMessage, ServerResponse } from "node:http";
import { callTRPCProcedure, TRPCError, type AnyRouter } from "@trpc/server";
import { MAX_REQUEST_KB } from "@/server/failure";
import type { Context } from "@/server/trpc/base";

const PATH = "table.command";

/** One command, in JSON of a stated and allowed length. tRPC's own adapter takes all the rest. */
export function isPlainCommand({ method, url, headers }: IncomingMessage): boolean {
  return (
    method === "POST" &&
    url === `/api/trpc/${PATH}` &&
    headers["content-type"] === "application/json" &&
    Number(headers["content-length"]) <= MAX_REQUEST_KB * 1024
  );
}

function readBody(request: IncomingMessage): Promise<string> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    request.on("data", (chunk: Buffer) => chunks.push(chunk));
    request.on("end", () => resolve(Buffer.concat(chunks).toString()));
    request.on("error", reject);
  });
}

function parsed(body: string): unknown {
  try {
    return JSON.parse(body);
  } catch {
    throw new TRPCError({ code: "BAD_REQUEST", message: "The body is not JSON" });
  }
}

/**
 * Calls the same procedure as tRPC's Node adapter would, and answers in the same form. That adapter
 * wraps each request in web streams and abort signals, which cost more than deciding a command.
 */
export async function answerCommand(
  router: AnyRouter,
  ctx: Context,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const input = parsed(await readBody(request));
  const data: unknown = await callTRPCProcedure({
    router,
    ctx,
    path: PATH,
    type: "mutation",
    getRawInput: () => Promise.resolve(input),
    signal: undefined,
    batchIndex: 0,
  });
  response.setHeader("content-type", "application/json");
  response.end(JSON.stringify({ result: { data } }));
}
