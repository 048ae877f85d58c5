import { execFile } from "node:child_process";
import { tmpdir } from "node:os";
import { resolve as resolvePath } from "node:path";
import { SHIPPED, SHORT_LIVED, type Settings } from "./server";

export interface Outcome {
  readonly code: number | null;
  /** Standard output, then standard error. */
  readonly said: string;
}

/** Runs the `shirma` command to its end, away from the `.env` of whoever runs the tests. */
export function shirma(
  args: readonly string[],
  settings: Settings = {},
  cwd = process.env.TEST_FOLDER ?? tmpdir(),
): Promise<Outcome> {
  const env = { NODE_ENV: "production" as const, HOST: "127.0.0.1", PORT: "0", ...settings };
  return new Promise((resolve) => {
    const options = { env, cwd, timeout: 100_000 };
    const child = execFile(
      process.execPath,
      [...SHORT_LIVED, resolvePath(SHIPPED), ...args],
      options,
      (_, out, err) => resolve({ code: child.exitCode, said: `${out}${err}`.trim() }),
    );
  });
}
