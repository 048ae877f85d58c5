import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join, resolve } from "node:path";
import { build } from "esbuild";
import { SEED_NAME } from "@/db/embedded/seed";
import { buildSeed } from "./seed";

/** Messages and the server's code are read at run time, so they do not make the pages stale. */
const PAGE_SOURCES = [
  "app",
  "client",
  "rules",
  "text",
  "next.config.js",
  "scripts/next-as-modules.js",
  "postcss.config.js",
  "package-lock.json",
];
const DRAFT = ".draft";
const PAGES_STAMP = ".next/sources.sha256";
/** What the server runs in a thread or a process of its own. */
const PROGRAMS = {
  "database-thread": "db/embedded/thread.ts",
  "picture-process": "server/images/apart/main.ts",
};

/** Another server may be running or starting from the same folder, and must never meet half a file. */
function replaceFile(path: string, contents: Uint8Array): void {
  if (existsSync(path) && readFileSync(path).equals(contents)) return;
  const draft = `${path}.${process.pid}${DRAFT}`;
  writeFileSync(draft, contents);
  renameSync(draft, path);
}

/**
 * Bundles an entry point with the project's code, in a moment, and returns the files that it needs.
 * Packages stay in node_modules.
 */
export async function bundle(entry: string, name: string): Promise<string[]> {
  const { outputFiles } = await build({
    entryPoints: { ...PROGRAMS, [name]: entry },
    outdir: "dist",
    bundle: true,
    // Without it, the packages of a lazily imported module would load at once.
    splitting: true,
    platform: "node",
    format: "esm",
    target: "node20",
    packages: "external",
    write: false,
  });
  const files = [...outputFiles, { path: resolve("dist", SEED_NAME), contents: await buildSeed() }];
  mkdirSync("dist", { recursive: true });
  for (const { path, contents } of files) replaceFile(path, contents);
  return files.map(({ path }) => path);
}

/** Clears away what older code and the tests have left beside the bundle. */
export function keepOnly(needed: string[]): void {
  for (const path of readdirSync("dist").map((name) => resolve("dist", name))) {
    if (!needed.includes(path) && !path.endsWith(DRAFT)) rmSync(path, { force: true });
  }
}

export function buildPagesIfStale(): void {
  const sources = digest(PAGE_SOURCES);
  if (existsSync(PAGES_STAMP) && readFileSync(PAGES_STAMP, "utf8") === sources) return;
  console.log("Building the pages. This is needed once for each update, and takes up to a minute…");
  rmSync(PAGES_STAMP, { force: true });
  const next = spawnSync(process.execPath, ["node_modules/next/dist/bin/next", "build"], {
    encoding: "utf8",
    env: { ...process.env, NODE_ENV: "production", NEXT_TELEMETRY_DISABLED: "1" },
  });
  if (next.status !== 0) throw new Error(`The pages did not build:\n${next.stdout}${next.stderr}`);
  writeFileSync(PAGES_STAMP, sources);
}

function digest(paths: readonly string[]): string {
  const hash = createHash("sha256");
  for (const file of paths
    .flatMap(filesIn)
    .filter((path) => !/\.(test\.tsx?|tsbuildinfo)$/.test(path))) {
    hash.update(`${file}\0`).update(readFileSync(file));
  }
  return hash.digest("hex");
}

function filesIn(path: string): string[] {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesIn(join(path, name)));
}
