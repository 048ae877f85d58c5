import { TRPCError } from "@trpc/server";
import { getHTTPStatusCodeFromError } from "@trpc/server/http";
import { TRPC_ERROR_CODES_BY_KEY } from "@trpc/server/rpc";
import { ZodError } from "zod";
import { isDiskFull, isOutage } from "@/db/outage";
import { refusalFor } from "@/rules/core/parse-input";
import type { Params } from "@/rules/core/phrase";
import { Refusal } from "@/rules/core/refusal";
import type { Foundation } from "./foundation";
import type { Messages } from "./messages";

const TRPC_CODES = {
  invalid: "BAD_REQUEST",
  forbidden: "FORBIDDEN",
  missing: "NOT_FOUND",
  conflict: "CONFLICT",
  "too-fast": "TOO_MANY_REQUESTS",
  unauthenticated: "UNAUTHORIZED",
} as const;

export const MAX_REQUEST_KB = 512;

export interface RefusalData {
  readonly code: string;
  readonly params: Params;
}

/** How an error is told to a client: a status, and a stable code that the interface translates. */
export interface Failure extends RefusalData {
  readonly status: TRPCError["code"];
}

export function classify(error: unknown): Failure {
  const cause = error instanceof TRPCError ? error.cause : error;
  // Only a failed input is the caller's fault: a schema that fails further in is ours.
  const badInput = error instanceof TRPCError && error.code === "BAD_REQUEST";
  const refusal = badInput && cause instanceof ZodError ? refusalFor(cause) : cause;
  if (refusal instanceof Refusal) {
    return { status: TRPC_CODES[refusal.status], code: refusal.code, params: refusal.params };
  }
  if (cause instanceof URIError) {
    return { status: "BAD_REQUEST", code: "bad-request", params: { reason: cause.message } };
  }
  if (error instanceof TRPCError && error.code === "PAYLOAD_TOO_LARGE") {
    return { status: error.code, code: "request-too-large", params: { limit: MAX_REQUEST_KB } };
  }
  if (isDiskFull(cause)) return { status: "SERVICE_UNAVAILABLE", code: "disk-full", params: {} };
  if (isOutage(cause)) return { status: "SERVICE_UNAVAILABLE", code: "database-away", params: {} };
  if (error instanceof TRPCError && !isOurFault(error.code)) {
    return {
      status: error.code,
      code: "bad-request",
      params: { reason: error.message.slice(0, 200) },
    };
  }
  return { status: "INTERNAL_SERVER_ERROR", code: "server-fault", params: {} };
}

export function isOurFault(status: Failure["status"]): boolean {
  return status === "INTERNAL_SERVER_ERROR" || status === "SERVICE_UNAVAILABLE";
}

export function inEnglish(messages: Messages, { code, params }: RefusalData): string {
  try {
    return messages.format("en", `refusal.${code}`, params) ?? code;
  } catch {
    // A sentence that lacks a value must not turn a refusal into a crash.
    return code;
  }
}

/** The same shape as tRPC's own errors, so that a client reads every refusal one way. */
interface FailureBody {
  message: string;
  code: number;
  data: { code: Failure["status"]; httpStatus: number; refusal: RefusalData };
}

function bodyOf({ status, ...refusal }: Failure, message: string): FailureBody {
  const httpStatus = getHTTPStatusCodeFromError(new TRPCError({ code: status }));
  return {
    message,
    code: TRPC_ERROR_CODES_BY_KEY[status],
    data: { code: status, httpStatus, refusal },
  };
}

export function failureBody(messages: Messages, error: unknown): FailureBody {
  const failure = classify(error);
  return bodyOf(failure, inEnglish(messages, failure));
}

export const RESTARTING = bodyOf(
  { status: "SERVICE_UNAVAILABLE", code: "server-restarting", params: {} },
  "The server is starting or stopping. Try again in a moment.",
);

export function reportFailure(
  services: Foundation,
  error: unknown,
  where: string | undefined,
): void {
  const { status, code } = classify(error);
  // That was told once, and the log may be on the same disk.
  if (code === "disk-full" && services.database.disk?.state === "full") return;
  if (isOurFault(status)) services.log.error({ err: error, where }, "request failed");
}
