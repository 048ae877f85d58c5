import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import { nodeHTTPRequestHandler } from "@trpc/server/adapters/node-http";
import { sql } from "drizzle-orm";
import { DiskFull } from "@/db/outage";
import { errorCode } from "@/db/setup-error";
import { Refusal } from "@/rules/core/refusal";
import { failureBody, MAX_REQUEST_KB, reportFailure } from "@/server/failure";
import type { Services } from "@/server/services";
import { answerCommand, isPlainCommand } from "@/server/table/command-endpoint";
import type { Context } from "@/server/trpc/base";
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
  const { config } = services;
  const rates = config.rateLimits ? new CallRates() : null;

  /** Commands have their seat's own rate, and one page may show hundreds of pictures. */
  async function admit(caller: Caller, calls: number, freeToAccounts = false): Promise<Context> {
    const account = await services.sessions.accountOf(caller.headers.cookie);
    if (!(account && freeToAccounts)) await rates?.count(account, caller.address, calls);
    return { services, account, caller };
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
        onError: (failed) => reportFailure(services, failed.error, failed.path),
      });
    }
    if (path === "/api/health") {
      const { db, disk } = services.database;
      if (disk?.state === "full") throw new DiskFull();
      await db.execute(sql`select 1`);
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
    // A script or a style needs no page's policy, which is 400 bytes on each.
    if (!path.startsWith("/_next/static/")) securePage(request, response, caller, pages.dev);
    return pages.handle(request, response);
  }

  return (request, response) => {
    dispatch(request, response).catch((error: unknown) => {
      if (clientLeft(request, error)) return;
      reportFailure(services, error, request.method);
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

function sendFailure(services: Services, response: ServerResponse, cause: unknown): void {
  const error = failureBody(services.messages, cause);
  sendJson(response, error.data.httpStatus, { error });
}
