import type { IncomingHttpHeaders, IncomingMessage } from "node:http";
import type { Config } from "@/server/config";
import { tunnelOrigin } from "./tunnel-port";

/** Where a request came from, as far as it can be believed. */
export interface Caller {
  readonly headers: IncomingHttpHeaders;
  readonly address: string;
  /** The origin that the browser used to reach this server. */
  readonly origin: string;
}

/**
 * Next and next-auth believe any `X-Forwarded-*` header, so this also replaces them on the
 * request with the values that it settled on.
 */
export function readCaller(config: Config, request: IncomingMessage): Caller {
  const { headers } = request;
  const tunnel = tunnelOrigin(request.socket);
  const forwarded = (name: string): string[] =>
    config.trustProxy || tunnel !== null ? listOf(headers[`x-forwarded-${name}`]) : [];

  // A proxy appends the address that it saw; anything before that is the client's own claim.
  const address = forwarded("for").at(-1) ?? request.socket.remoteAddress ?? "unknown";
  const host = forwarded("host")[0] ?? headers.host;
  // A tunnel may pass a client's own X-Forwarded-Host on, and has only one address anyway.
  const url = tunnel === null ? browserUrl(config, forwarded("proto")[0], host) : new URL(tunnel);

  headers["x-forwarded-for"] = address;
  headers["x-forwarded-host"] = url.host;
  headers["x-forwarded-proto"] = url.protocol.slice(0, -1);
  delete headers["x-forwarded-port"];
  delete headers.forwarded;
  return callerOf(headers);
}

/** The same caller again, from headers that `readCaller` has already settled. */
export function callerOf(headers: IncomingHttpHeaders): Caller {
  return {
    headers,
    address: String(headers["x-forwarded-for"]),
    origin: `${headers["x-forwarded-proto"]}://${headers["x-forwarded-host"]}`,
  };
}

/** A request with no Origin comes from a script or a plain link, and is judged by its cookie. */
export function originAllowed(config: Config, request: IncomingMessage): boolean {
  const { origin } = request.headers;
  if (origin === undefined || origin === config.publicUrl) return true;
  if (!URL.canParse(origin)) return false;
  return new URL(origin).host === new URL(readCaller(config, request).origin).host;
}

function browserUrl(config: Config, protocol: string | undefined, host: string | undefined): URL {
  const given = `${protocol === "https" ? "https" : "http"}://${host}`;
  const url = new URL(host !== undefined && URL.canParse(given) ? given : "http://localhost");
  const publicUrl = config.publicUrl === undefined ? undefined : new URL(config.publicUrl);
  return publicUrl?.host === url.host ? publicUrl : url;
}

function listOf(header: string | string[] | undefined): string[] {
  return [header ?? []]
    .flat()
    .flatMap((line) => line.split(","))
    .map((value) => value.trim())
    .filter((value) => value !== "");
}
