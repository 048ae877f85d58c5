// `npm run bench -- [parts] [databases]`; with neither, everything. See docs/performance.md.
import { rm } from "node:fs/promises";
import { cpus, loadavg } from "node:os";
import { temporaryFolder } from "@/e2e/support/data-folder";
import { startPostgres } from "@/e2e/support/postgres";
import type { DatabaseKind } from "@/e2e/support/server";
import { buildPagesIfStale, bundle } from "@/scripts/builder";
import { crowd } from "./crowd";
import type { Row } from "./figures";
import { growth } from "./growth";
import { latency } from "./latency";
import { memory, peak } from "./memory";
import { neighbours, statistics } from "./neighbours";
import { phone } from "./phone";
import { Rig } from "./rig";
import { script } from "./script";
import { sight } from "./sight";
import { throughput } from "./throughput";

const PARTS = {
  latency,
  throughput,
  growth,
  crowd,
  sight,
  script,
  phone,
  memory,
  peak,
  neighbours,
  statistics,
};
const DATABASES: DatabaseKind[] = ["postgres", "embedded"];

const words = process.argv.slice(2);
const known = [...Object.keys(PARTS), ...DATABASES];
const unknown = words.find((word) => !known.includes(word));
if (unknown !== undefined) {
  console.error(`There is no "${unknown}" to measure. Choose from: ${known.join(", ")}.`);
  process.exit(2);
}

function chosen<Item>(items: Item[], nameOf: (item: Item) => string): Item[] {
  const named = items.filter((item) => words.includes(nameOf(item)));
  return named.length > 0 ? named : items;
}

function print({ measure, figure, target }: Row): void {
  const verdict = target ? `${target.text}: ${target.met ? "met" : "MISSED"}` : "";
  console.log(`| ${measure} | ${figure} | ${verdict} |`);
  if (target?.met === false) process.exitCode = 1;
}

buildPagesIfStale();
await bundle("server/main.ts", "shirma");
const folder = (process.env.TEST_FOLDER = await temporaryFolder());
const postgres = await startPostgres({ fsync: true });
console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
try {
  for (const database of chosen(DATABASES, String)) {
    console.log(`\nOn ${database}; the load average is ${loadavg()[0]?.toFixed(1)}.\n`);
    console.log("| Measure | Figure | Target |\n| --- | --- | --- |");
    for (const [, measure] of chosen(Object.entries(PARTS), ([name]) => name)) {
      const rig = new Rig(postgres, database);
      (await measure(rig).finally(() => rig.stop())).forEach(print);
    }
  }
} finally {
  await postgres.remove();
  await rm(folder, { recursive: true, force: true });
}
