#!/usr/bin/env node
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";

const root = new URL("..", import.meta.url);
const shell = process.ppid;

// A clone installs and builds what is missing. A packed release has no sources, and comes built.
if (existsSync(new URL("scripts/build.ts", root))) {
  // These need no pages, and must not replace the ones that a running server is serving.
  const errand = /^(backup|restore|reset-password|help|-h|--help|-v|--version)$/;
  const only = process.argv.some((word) => errand.test(word)) ? ["--no-pages"] : [];
  for (const step of [["scripts/install.js"], ["--import", "tsx", "scripts/build.ts", ...only]]) {
    const options = { cwd: fileURLToPath(root), stdio: "inherit" };
    if (spawnSync(process.execPath, step, options).status !== 0) process.exit(1);
  }
}

// npm passes SIGTERM to the shell that it ran this in, and some shells die without passing it on.
if (process.env.npm_lifecycle_event === "start") {
  setInterval(() => process.ppid !== shell && process.kill(process.pid, "SIGTERM"), 200).unref();
}

await import("../dist/shirma.js");
