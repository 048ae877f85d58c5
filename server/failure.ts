import { TRPCError } from "@trpc/server";
import { ZodError } from "zod";
import { isOutage } from "@/db/outage";
import type { MessageParams, Messages } from "./messages";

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
  readonly params: MessageParams;
}

/** How an error is told to a client: a status, and a stable code that the interface translates. */
export interface Failure extends RefusalData {
  readonly status: TRPCError["code"];
}

interface RefusalLike extends RefusalData {
  readonly status: keyof typeof TRPC_CODES;
}

export class Refused extends Error implements RefusalLike {
  constructor(
    readonly code: string,
    readonly params: MessageParams,
    readonly status: keyof typeof TRPC_CODES,
  ) {
    super(code);
  }
}

export function classify(error: unknown): Failure {
  const cause = error instanceof TRPCError ? error.cause : error;
  if (isRefusal(cause)) {
    return { status: TRPC_CODES[cause.status], code: cause.code, params: cause.params };
  }
  if (cause instanceof ZodError) {
    const [issue] = cause.issues;
    return malformed("BAD_REQUEST", issue?.path.join(".") || "input", issue?.message ?? "");
  }
  if (error instanceof TRPCError && error.code === "PAYLOAD_TOO_LARGE") {
    return { status: error.code, code: "request-too-large", params: { limit: MAX_REQUEST_KB } };
  }
  if (isOutage(cause)) return { status: "SERVICE_UNAVAILABLE", code: "database-away", params: {} };
  if (error instanceof TRPCError && !isOurFault(error.code)) {
    return malformed(error.code, "request", error.message);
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

function malformed(status: Failure["status"], field: string, reason: string): Failure {
  return { status, code: "malformed", params: { field, reason } };
}

function isRefusal(error: unknown): error is RefusalLike {
  return error instanceof Error && "params" in error && "status" in error && "code" in error;
}
