import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

interface Count {
  readonly passed: number;
  readonly failed: number;
}

const REPORTS = {
  vitest: {
    options: (path: string): string =>
      `-- --reporter=default --reporter=json --outputFile.json="${path}"`,
    count(report: string): Count {
      const { numPassedTests, numFailedTests } = JSON.parse(report);
      return { passed: numPassedTests, failed: numFailedTests };
    },
  },
  playwright: {
    options: (): string => "-- --reporter=list,json",
    count(report: string): Count {
      const { stats } = JSON.parse(report);
      return { passed: stats.expected, failed: stats.unexpected };
    },
  },
};

export interface Stage {
  readonly name: string;
  /** Of package.json. */
  readonly script: string;
  /** A stage with no report counts as one test. */
  readonly report?: keyof typeof REPORTS;
}

export interface Result extends Count {
  readonly summary: string;
}

/** Its output is held back until it ends, so that two stages' lines do not mix. */
export async function runStage({ name, script, report: reporter }: Stage): Promise<Result> {
  const report = reporter && REPORTS[reporter];
  const folder = mkdtempSync(join(tmpdir(), "shirma-report-"));
  const path = join(folder, "report.json");
  const started = Date.now();
  console.log(`Started: ${name}`);
  const child = spawn(`npm run --silent ${script} ${report?.options(path) ?? ""}`, {
    shell: true,
    stdio: ["ignore", "pipe", "pipe"],
    env: { ...process.env, PLAYWRIGHT_JSON_OUTPUT_FILE: path },
  });
  const output: Buffer[] = [];
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (data) => output.push(data));
  const [status] = await once(child, "close");
  console.log(`\n=== ${name} ===\n${Buffer.concat(output).toString()}`);

  const { passed, failed: reported } =
    report && existsSync(path)
      ? report.count(readFileSync(path, "utf8"))
      : { passed: status === 0 ? 1 : 0, failed: 0 };
  rmSync(folder, { recursive: true });
  // A stage can fail outside any test, as when a server does not start.
  const failed = Math.max(reported, status === 0 ? 0 : 1);
  const seconds = Math.round((Date.now() - started) / 1000);
  const summary = `${failed === 0 ? "ok    " : "FAILED"} ${name} (${passed + failed} in ${seconds} s)`;
  return { passed, failed, summary };
}
