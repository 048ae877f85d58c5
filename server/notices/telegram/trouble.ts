import { GrammyError, HttpError } from "grammy";

export interface Trouble {
  /** Null when Telegram did not answer. */
  status: number | null;
  /** Fit for the log: the address that was called holds the token, and is left out. */
  reason: string;
  /** How long Telegram asked to be left alone. */
  afterMs: number;
}

/** Throws on whatever is not a failed call to Telegram. */
export function troubleOf(error: unknown): Trouble {
  if (error instanceof HttpError) return { status: null, reason: error.message, afterMs: 0 };
  if (!(error instanceof GrammyError)) throw error;
  const afterMs = (error.parameters.retry_after ?? 0) * 1000;
  return { status: error.error_code, reason: error.message, afterMs };
}

export function isPassing({ status }: Trouble): boolean {
  return status !== 400 && status !== 403;
}
