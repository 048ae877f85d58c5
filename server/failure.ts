import { TRPCError } from "@trpc/server";
import { ZodError } from "zod";
import { isOutage } from "@/db/outage";
import { refusalFor } from "@/rules/core/parse-input";
import type { Params } from "@/rules/core/phrase";
import { Refusal } from "@/rules/core/refusal";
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
