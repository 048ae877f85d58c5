import { rmSync } from "node:fs";
import { buildPagesIfStale, bundle } from "./builder";

if (!process.argv.includes("--no-pages")) {
  buildPagesIfStale();
  rmSync("dist", { recursive: true, force: true });
}
await bundle("server/main.ts", "shirma");
