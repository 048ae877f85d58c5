import { pino, type DestinationStream, type Logger } from "pino";
import { isDiskFull } from "@/db/outage";
import { isObject } from "@/rules/core/json";

export type Log = Logger;

interface LoggedError {
  readonly type: string;
  readonly message: string;
  readonly code?: unknown;
  readonly stack?: string | undefined;
  readonly cause?: LoggedError | undefined;
}

const SECRET_FIELDS = ["password", "token", "secret", "cookie", "authorization"];

/** One JSON object a line, on standard error. Log a failure as `{ err }`. */
export function createLog(destination: DestinationStream = process.stderr): Log {
  return pino(
    {
      base: null,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      serializers: { err: describeError, error: describeError },
      hooks: {
        // Given no words, pino would take the error's raw message.
        logMethod(args, method): void {
          // A full disk is told of once, and not again by each sweep that it stops.
          if (isObject(args[0]) && isDiskFull(args[0].err)) return;
          const wordless = args.length === 1 && typeof args[0] === "object";
          method.apply(this, wordless ? [args[0], "event"] : args);
        },
      },
      redact: SECRET_FIELDS.flatMap((field) => [field, `*.${field}`]),
    },
    destination,
  );
}

/** Database errors carry the statement's values, which may be hashes, tokens or whispers. */
function describeError(error: unknown): LoggedError {
  if (!(error instanceof Error)) return { type: typeof error, message: String(error) };
  // Errors that wrap one of Drizzle's copy its message, so every message is cut.
  const [message = ""] = error.message.split("\nparams: ");
  const frames = error.stack?.replace(error.message, "").match(/(?<=^ {4})at .*:\d+\)?$/gm);
  return {
    type: error.name,
    message,
    code: "code" in error ? error.code : undefined,
    stack: frames?.join("\n"),
    cause: error.cause === undefined ? undefined : describeError(error.cause),
  };
}
