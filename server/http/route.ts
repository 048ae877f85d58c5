import type { IncomingMessage, ServerResponse } from "node:http";
import type { Context } from "@/server/trpc/base";

interface RouteCall extends Context {
  readonly request: IncomingMessage;
  readonly response: ServerResponse;
  readonly params: Readonly<Record<string, string>>;
  readonly query: URLSearchParams;
}

/** An endpoint that moves files, which tRPC's JSON does not suit. It may throw a refusal. */
export interface Route {
  readonly method: "GET" | "POST" | "PUT" | "DELETE";
  /** Such as `/api/campaigns/:id/export`. */
  readonly path: string;
  handle(call: RouteCall): Promise<void>;
}

export function matchPath(pattern: string, path: string): Record<string, string> | null {
  const expected = pattern.split("/");
  const actual = path.split("/");
  if (expected.length !== actual.length) return null;
  const params: Record<string, string> = {};
  for (const [index, part] of expected.entries()) {
    const value = actual[index] ?? "";
    if (part.startsWith(":") && value !== "") params[part.slice(1)] = value;
    else if (part !== value) return null;
  }
  return params;
}

export function sendJson(response: ServerResponse, status: number, body: unknown): void {
  response.statusCode = status;
  response.setHeader("content-type", "application/json").setHeader("cache-control", "no-store");
  response.end(JSON.stringify(body));
}
