import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import { nodeHTTPRequestHandler } from "@trpc/server/adapters/node-http";
import { getHTTPStatusCodeFromError } from "@trpc/server/http";
import { TRPC_ERROR_CODES_BY_KEY } from "@trpc/server/rpc";
import { sql } from "drizzle-orm";
import { errorCode } from "@/db/setup-error";
import { Refusal } from "@/rules/core/refusal";
import { classify, inEnglish, isOurFault, MAX_REQUEST_KB } from "@/server/failure";
import type { Services } from "@/server/services";
import { answerCommand, isPlainCommand } from "@/server/table/command-endpoint";
import { toTrpcError, type Context } from "@/server/trpc/base";
import { appRouter } from "@/server/trpc/root";
import { limitBody, refuseLargeBody } from "./body-limit";
import { CallRates } from "./call-rates";
import { originAllowed, readCaller, type Caller } from "./caller";
import type { Pages } from "./pages";
import { matchPath, sendJson } from "./route";
import { routes } from "./routes";
import { secureApiResponse, securePage } from "./security-headers";

const TRPC_PREFIX = "/api/trpc/";
const MAX_BATCH = 20;

export function createHandler(services: Services, pages: Pages): RequestListener {
  const { config, log } = services;
  const rates = config.rateLimits ? new CallRates() : null;

  /** Commands have their seat's own rate, and one page may show hundreds of pictures. */
  async function admit(caller: Caller, calls: number, freeToAccounts = false): Promise<Context> {
    const account = await services.sessions.accountOf(caller.headers.cookie);
    if (!(account && freeToAccounts)) await rates?.count(account, caller.address, calls);
    return { services, account, caller };
  }

  function report(error: unknown, where: string | undefined): void {
    if (isOurFault(classify(error).status)) log.error({ err: error, where }, "request failed");
  }

  async function dispatch(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const [path = "/", search] = (request.url ?? "/").split(/\?(.*)/s);
    const caller = readCaller(config, request);
    secureApiResponse(response);
    if (!originAllowed(config, request)) throw new Refusal("foreign-origin", {}, "forbidden");

    if (path.startsWith(TRPC_PREFIX)) {
      refuseLargeBody(request);
      const isCommand = isPlainCommand(request);
      const context = await admit(caller, path.split(/,|%2c/i).length, isCommand);
      response.setHeader("cache-control", "no-store");
      if (isCommand) return answerCommand(appRouter, context, request, response);
      return nodeHTTPRequestHandler({
        req: request,
        res: response,
        path: decodeURIComponent(path.slice(TRPC_PREFIX.length)),
        router: appRouter,
        maxBodySize: MAX_REQUEST_KB * 1024,
        maxBatchSize: MAX_BATCH,
        createContext: () => context,
        onError: (failed) => report(failed.error, failed.path),
      });
    }
    if (path === "/api/health") {
      await services.database.db.execute(sql`select 1`);
      return sendJson(response, 200, { status: "ok" });
    }
    for (const route of routes) {
      const params = route.method === request.method ? matchPath(route.path, path) : null;
      if (params === null) continue;
      const query = new URLSearchParams(search);
      const context = await admit(caller, 1, route.method === "GET");
      return route.handle({ ...context, request, response, params, query });
    }
    // Throws for a broken escape, which Next would answer with a 500.
    decodeURIComponent(path);
    limitBody(request);
    if (path.startsWith("/api/") && request.method === "POST") await admit(caller, 1);
    securePage(request, response, caller, pages.dev);
    return pages.handle(request, response);
  }

  return (request, response) => {
    dispatch(request, response).catch((error: unknown) => {
      if (clientLeft(request, error)) return;
      report(error, request.method);
      if (response.headersSent) response.destroy();
      else sendFailure(services, response, error);
      // A browser reads the answer only once it has sent all of its upload.
      request.unpipe().resume();
    });
  };
}

function clientLeft(request: IncomingMessage, error: unknown): boolean {
  const code = errorCode(error);
  return (
    request.socket.destroyed && (code === "ECONNRESET" || code === "ERR_STREAM_PREMATURE_CLOSE")
  );
}

/** The same shape as tRPC's own errors, so that a client reads every refusal one way. */
function sendFailure(services: Services, response: ServerResponse, error: unknown): void {
  const { status, ...refusal } = classify(error);
  const httpStatus = getHTTPStatusCodeFromError(toTrpcError(error));
  sendJson(response, httpStatus, {
    error: {
      message: inEnglish(services.messages, refusal),
      code: TRPC_ERROR_CODES_BY_KEY[status],
      data: { code: status, httpStatus, refusal },
    },
  });
}
