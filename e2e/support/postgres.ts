import { execFile, execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { appendFile, chown, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import pg from "pg";
import { freePort } from "./ports";
import { findPostgres } from "./programs";

/** A PostgreSQL server in a temporary folder, on the loopback address. */
export interface Postgres {
  /** Of the maintenance database. Pass it to `createDatabase` for an empty one. */
  readonly url: string;
  stop(mode?: "fast" | "immediate"): Promise<void>;
  start(): Promise<void>;
  remove(): Promise<void>;
}

/** Syncing to disk matters only to a benchmark: killing a process loses nothing without it. */
export async function startPostgres({ fsync = false } = {}): Promise<Postgres> {
  const programs = findPostgres();
  if (programs === undefined) throw new Error("PostgreSQL's server programs are not installed");
  const folder = await mkdtemp(join(tmpdir(), "shirma-postgres-"));
  const user = unprivilegedUser();
  if (user !== undefined) await chown(folder, user.uid, user.gid);
  const run = async (program: string, ...args: string[]): Promise<void> => {
    await promisify(execFile)(join(programs, program), ["-D", folder, ...args], {
      ...user,
      cwd: folder,
    });
  };

  const port = await freePort();
  await run("initdb", "-U", "shirma", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync");
  await appendFile(
    join(folder, "postgresql.conf"),
    `port = ${port}\nlisten_addresses = '127.0.0.1'\nunix_socket_directories = ''\nfsync = ${fsync}\n`,
  );
  let running = false;
  const postgres: Postgres = {
    url: `postgres://shirma@127.0.0.1:${port}/postgres`,
    async start() {
      await run("pg_ctl", "start", "--wait", "--log", join(folder, "log"));
      running = true;
    },
    async stop(mode = "fast") {
      await run("pg_ctl", "stop", "--wait", "--mode", mode);
      running = false;
    },
    async remove() {
      if (running) await postgres.stop("immediate");
      await rm(folder, { recursive: true, force: true });
    },
  };
  await postgres.start();
  return postgres;
}

/** Makes an empty database, by default in the PostgreSQL that the whole test run shares. */
export async function createDatabase(serverUrl = process.env.TEST_POSTGRES_URL): Promise<string> {
  if (serverUrl === undefined) throw new Error("This test run has no PostgreSQL");
  const name = `shirma_${randomBytes(6).toString("hex")}`;
  await queryPostgres(serverUrl, `create database ${name}`);
  return new URL(name, serverUrl).href;
}

export async function queryPostgres<Row extends pg.QueryResultRow>(
  url: string,
  text: string,
  values: unknown[] = [],
): Promise<Row[]> {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query<Row>(text, values)).rows;
  } finally {
    await client.end();
  }
}

/** PostgreSQL refuses to run as root. */
function unprivilegedUser(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string): number => Number(execFileSync("id", [flag, "nobody"]).toString());
  return { uid: id("-u"), gid: id("-g") };
}
