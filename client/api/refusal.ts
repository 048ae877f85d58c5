import type { Coded } from "@/client/i18n/hooks";

function field(value: unknown, name: string): unknown {
  return typeof value === "object" && value !== null ? Reflect.get(value, name) : undefined;
}

function isCoded(value: unknown): value is Coded {
  return typeof field(value, "code") === "string";
}

/** The server's reason for saying no, or null if the call failed in some other way. */
export function refusalOf(error: unknown): Coded | null {
  const refusal = field(field(error, "data"), "refusal");
  return isCoded(refusal) ? refusal : null;
}

/** The HTTP status of a failed call, or 0 if no answer came. */
export function statusOf(error: unknown): number {
  const status = field(field(error, "data"), "httpStatus");
  return typeof status === "number" ? status : 0;
}
