import { fork, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { tmpdir } from "node:os";
import { resolve } from "node:path";
import { embeddedDataFolder, temporaryFolder } from "./data-folder";
import { freePort } from "./ports";
import { createDatabase } from "./postgres";
import { findPostgres } from "./programs";
import type { DiceRequest } from "./scripted-server";
import { until } from "./until";

export type DatabaseKind = "embedded" | "postgres";
export type Settings = Readonly<Record<string, string>>;

export const SHIPPED = "dist/shirma.js";
const SCRIPTED = "dist/scripted-server.js";

/** A process that lives for seconds has no need to be sparing with memory. */
export const SHORT_LIVED = ["--min-semi-space-size=16"];

export const hasPostgres = findPostgres() !== undefined;
/** For `describe.each`. */
export const DATABASES: DatabaseKind[] = hasPostgres ? ["embedded", "postgres"] : ["embedded"];

/** PostgreSQL where it is installed, as it starts sooner. */
export const USUAL_DATABASE: DatabaseKind = hasPostgres ? "postgres" : "embedded";

export interface ServerOptions {
  readonly database?: DatabaseKind;
  /** Over the tests' defaults, which are open sign-up and no rate limits. */
  readonly env?: Settings;
  /** Runs the very file that `npm start` runs, whose dice cannot be queued. */
  readonly shipped?: boolean;
}

/** The production build in a process of its own, with an empty database unless `env` names one. */
export async function startServer(options: ServerOptions = {}): Promise<TestServer> {
  const { database = USUAL_DATABASE, env = {}, shipped = false } = options;
  const embedded = database === "embedded" && env.DATABASE_URL === undefined;
  const server = new TestServer(shipped ? SHIPPED : SCRIPTED, {
    HOST: "127.0.0.1",
    PORT: String(await freePort()),
    SIGNUP: "open",
    RATE_LIMITS: "off",
    DATA_DIR: env.DATA_DIR ?? (await (embedded ? embeddedDataFolder() : temporaryFolder())),
    DATABASE_URL: embedded ? "" : (env.DATABASE_URL ?? (await createDatabase())),
    ...env,
  });
  await server.start();
  return server;
}

export class TestServer {
  /** Everything that the process has printed, across restarts. */
  output = "";
  private child: ChildProcess | undefined;

  constructor(
    private readonly program: string,
    readonly env: Settings,
  ) {}

  /** For clients in Node. */
  get url(): string {
    return `http://127.0.0.1:${this.env.PORT}`;
  }

  /** For browsers: plain http and not localhost, as on a phone. */
  get origin(): string {
    return `http://table.test:${this.env.PORT}`;
  }

  get running(): boolean {
    return this.child?.connected ?? false;
  }

  get pid(): number | undefined {
    return this.child?.pid;
  }

  /** The path of the owner's one-time link, as last printed. */
  get ownerPath(): string | undefined {
    return [...this.output.matchAll(/owner's account:\s+https?:\/\/[^/]+(\S+)/g)].at(-1)?.[1];
  }

  /** The structured log's lines at the level "error". */
  get errors(): string[] {
    return this.output.split("\n").filter((line) => line.startsWith('{"level":"error"'));
  }

  /** Queued faces are rolled in order, by any table on this server; then the dice are fair again. */
  readonly dice = {
    next: async (...faces: (number | readonly number[])[]): Promise<void> => {
      await this.order({ faces: faces.flat(), replace: false });
    },
    /** Empties the queue, and gives the faces that were never rolled. */
    clear: (): Promise<number[]> => this.order({ faces: [], replace: true }),
  };

  async start(): Promise<void> {
    const printed = this.output.length;
    const child = fork(resolve(this.program), {
      // Away from the `.env` of whoever runs the tests.
      cwd: process.env.TEST_FOLDER ?? tmpdir(),
      env: { PATH: process.env.PATH, NODE_ENV: "production", ...this.env },
      execArgv: this.program === SHIPPED ? [] : SHORT_LIVED,
      stdio: ["ignore", "pipe", "pipe", "ipc"],
    });
    this.child = child;
    for (const stream of [child.stdout, child.stderr]) {
      stream?.setEncoding("utf8").on("data", (text: string) => (this.output += text));
    }
    let closed = false;
    child.once("close", () => (closed = true));
    const ready = (): boolean => {
      if (closed) throw new Error(`The server exited:\n${this.output.slice(printed)}`);
      return this.output.includes("Shirma is ready.", printed);
    };
    await until("the server to start", ready, 120_000);
  }

  /** Sends the signal, and gives the exit code. */
  async stop(signal: NodeJS.Signals = "SIGTERM"): Promise<number | null> {
    const { child } = this;
    if (child === undefined || child.signalCode !== null) return null;
    if (child.exitCode === null) {
      child.kill(signal);
      await once(child, "close");
    }
    return child.exitCode;
  }

  async kill(): Promise<void> {
    await this.stop("SIGKILL");
  }

  /** Kills the process outright, and starts another on the same port and data. */
  async restart(): Promise<void> {
    await this.kill();
    await this.start();
  }

  private async order(order: DiceRequest): Promise<number[]> {
    if (this.program === SHIPPED) {
      if (order.faces.length > 0) throw new Error("The shipped server's dice cannot be queued");
      return [];
    }
    if (!this.child?.connected) throw new Error("The server is not running");
    this.child.send(order);
    const [unrolled] = await once(this.child, "message");
    return unrolled;
  }
}
