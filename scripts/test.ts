// Runs every check. With --exhaustive, the tests that take minutes run in full.
import {
  findFirefox,
  findNginx,
  findPostgres,
  findProgram,
  findWebKit,
} from "@/e2e/support/programs";
import { buildPagesIfStale } from "./builder";
import { runStage, type Result, type Stage } from "./stage";

/** The lanes run side by side. Each has two workers, so that the one to end last leaves no core idle. */
const LANES: readonly (readonly Stage[])[] = [
  [{ name: "Browser tests", script: "test:e2e", report: "playwright" }],
  [
    { name: "Format", script: "format:check" },
    { name: "Types", script: "types" },
    { name: "Imports", script: "imports" },
    { name: "Unused code", script: "unused" },
    { name: "Lint", script: "lint" },
    { name: "Server tests", script: "test:server", report: "vitest" },
    // Last, as they never wait for a timer.
    { name: "Unit tests", script: "test:unit", report: "vitest" },
  ],
];

const exhaustive = process.argv.includes("--exhaustive");
const gaps = [
  findPostgres() === undefined &&
    "PostgreSQL is not installed: ONLY THE EMBEDDED DATABASE IS TESTED",
  findNginx() === undefined && "nginx is not installed: PLAY THROUGH A PROXY IS NOT TESTED",
  findProgram("caddy") === undefined && "Caddy is not installed: THE CADDYFILE IS NOT TESTED",
  exhaustive && !findFirefox() && "firefox-esr is not installed: FIREFOX IS NOT TESTED",
  exhaustive && !findWebKit() && "WebKitWebDriver or Xvfb is not installed: WEBKIT IS NOT TESTED",
].filter((gap) => gap !== false);
const warn = (): void => gaps.forEach((gap) => console.warn(`!!! ${gap} !!!`));

warn();
if (gaps.length > 0 && process.argv.includes("--no-gaps")) process.exit(1);
if (exhaustive) process.env.EXHAUSTIVE = "1";

async function runLane(stages: readonly Stage[]): Promise<Result[]> {
  const results = [];
  for (const stage of stages) results.push(await runStage(stage));
  return results;
}

const started = Date.now();
// Before the lanes part, as two of them need the pages.
buildPagesIfStale();
const results = (await Promise.all(LANES.map(runLane))).flat();
const total = (key: "passed" | "failed"): number =>
  results.reduce((sum, result) => sum + result[key], 0);

console.log(`\n${results.map(({ summary }) => summary).join("\n")}`);
console.log(`In all: ${Math.round((Date.now() - started) / 1000)} s\n`);
warn();
console.log(`${total("passed")} passed, ${total("failed")} failed`);
process.exitCode = total("failed") === 0 ? 0 : 1;
