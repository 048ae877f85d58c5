import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findNginx, findPostgres } from "@/e2e/support/programs";

interface Count {
  readonly passed: number;
  readonly failed: number;
}

interface Step {
  readonly name: string;
  readonly command: string;
  /** A step with no report counts as one test. */
  readonly count?: (report: string) => Count;
}

const folder = mkdtempSync(join(tmpdir(), "shirma-report-"));
const reportPath = join(folder, "report.json");
const vitestReport = `-- --reporter=default --reporter=json --outputFile.json="${reportPath}"`;

const STEPS: readonly Step[] = [
  { name: "Format", command: "format:check" },
  { name: "Lint", command: "lint" },
  { name: "Types", command: "types" },
  { name: "Unit tests", command: `test:unit ${vitestReport}`, count: countVitest },
  { name: "Server tests", command: `test:server ${vitestReport}`, count: countVitest },
  { name: "Browser tests", command: "test:e2e -- --reporter=list,json", count: countPlaywright },
];

function countVitest(report: string): Count {
  const { numPassedTests, numFailedTests } = JSON.parse(report);
  return { passed: numPassedTests, failed: numFailedTests };
}

function countPlaywright(report: string): Count {
  const { stats } = JSON.parse(report);
  return { passed: stats.expected, failed: stats.unexpected };
}

function run({ name, command, count }: Step): Count & { summary: string } {
  console.log(`\n=== ${name} ===`);
  rmSync(reportPath, { force: true });
  const started = Date.now();
  const { status } = spawnSync(`npm run --silent ${command}`, {
    shell: true,
    stdio: "inherit",
    env: { ...process.env, PLAYWRIGHT_JSON_OUTPUT_FILE: reportPath },
  });
  const counted =
    count !== undefined && existsSync(reportPath)
      ? count(readFileSync(reportPath, "utf8"))
      : { passed: status === 0 ? 1 : 0, failed: 0 };
  // A step can fail outside any test, as when the build breaks.
  const failed = Math.max(counted.failed, status === 0 ? 0 : 1);
  const seconds = Math.round((Date.now() - started) / 1000);
  const summary = `${failed === 0 ? "ok    " : "FAILED"} ${name} (${counted.passed + failed} in ${seconds} s)`;
  return { passed: counted.passed, failed, summary };
}

const gaps = [
  findPostgres() === undefined &&
    "PostgreSQL is not installed: ONLY THE EMBEDDED DATABASE IS TESTED",
  findNginx() === undefined && "nginx is not installed: PLAY THROUGH A PROXY IS NOT TESTED",
].filter((gap) => gap !== false);
const warn = (): void => gaps.forEach((gap) => console.warn(`!!! ${gap} !!!`));

warn();
if (gaps.length > 0 && process.argv.includes("--no-gaps")) process.exit(1);

const results = STEPS.map(run);
rmSync(folder, { recursive: true });
const total = (key: keyof Count): number => results.reduce((sum, result) => sum + result[key], 0);

console.log(`\n${results.map(({ summary }) => summary).join("\n")}\n`);
warn();
console.log(`${total("passed")} passed, ${total("failed")} failed`);
process.exitCode = total("failed") === 0 ? 0 : 1;
