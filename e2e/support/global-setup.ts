import { rm } from "node:fs/promises";
import { buildPagesIfStale, bundle } from "@/scripts/builder";
import { temporaryFolder } from "./data-folder";
import { startPostgres } from "./postgres";
import { findPostgres } from "./programs";

/** Builds what is stale and starts the run's PostgreSQL, for Vitest and Playwright alike. */
export default async function setUp(): Promise<() => Promise<void>> {
  buildPagesIfStale();
  await bundle("server/main.ts", "shirma");
  await bundle("e2e/support/scripted-server.ts", "scripted-server");

  const folder = await temporaryFolder();
  process.env.TEST_FOLDER = folder;
  const postgres = findPostgres() === undefined ? undefined : await startPostgres();
  if (postgres !== undefined) process.env.TEST_POSTGRES_URL = postgres.url;
  else
    console.warn("\n!!! PostgreSQL is not installed: ONLY THE EMBEDDED DATABASE IS TESTED !!!\n");

  return async () => {
    await postgres?.remove();
    await rm(folder, { recursive: true, force: true });
  };
}
