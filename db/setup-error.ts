/** A fault that whoever runs the server can mend. Its message is one sentence that says how. */
export class SetupError extends Error {}

export function errorCode(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  return "code" in error && typeof error.code === "string" ? error.code : errorCode(error.cause);
}
