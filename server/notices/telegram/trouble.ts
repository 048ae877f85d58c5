import { GrammyError } from "grammy";

export interface Trouble {
  /** Null when Telegram did not answer, or not in its own form. */
  status: number | null;
  /** Fit for the log: the address that was called holds the token, and is left out. */
  reason: string;
  /** How long Telegram asked to be left alone. */
  afterMs: number;
}

export function troubleOf(error: unknown): Trouble {
  if (!(error instanceof GrammyError)) return { status: null, reason: String(error), afterMs: 0 };
  const afterMs = (error.parameters.retry_after ?? 0) * 1000;
  return { status: error.error_code, reason: error.message, afterMs };
}

export function isPassing({ status }: Trouble): boolean {
  return status !== 400 && status !== 403;
}
