import { fork } from "node:child_process";
import { once } from "node:events";
import { freePort } from "@/e2e/support/ports";
import { bundle } from "@/scripts/builder";
import type { TimedTable } from "./audience";

/** A server that Shirma is measured against. */
export interface Yardstick {
  openTable(): Promise<TimedTable>;
  stop(): void;
}

export async function startYardstick(
  program: string,
  settings: Record<string, string>,
  openTable: (url: string) => Promise<TimedTable>,
): Promise<Yardstick> {
  await bundle(`bench/${program}.ts`, program);
  const port = await freePort();
  const env = { NODE_ENV: "production", PORT: String(port), ...settings } as const;
  const child = fork(`dist/${program}.js`, { env, execArgv: [] });
  await once(child, "message");
  return { openTable: () => openTable(`http://127.0.0.1:${port}`), stop: () => child.kill() };
}
