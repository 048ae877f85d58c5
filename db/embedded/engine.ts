import { setFlagsFromString } from "node:v8";
import { type MessagePort, Worker } from "node:worker_threads";
import { DISK_FULL } from "../outage";
import { programFor } from "../program";
import type { FromThread, ThreadData, ToThread } from "./thread";

/** After a failed start, callers get its error for this long before another is tried. */
const RETRY_MS = 2000;

// Optimising Postgres's code would cost a hundred megabytes, and a commit mostly waits for the disk.
setFlagsFromString("--no-wasm-tier-up --no-wasm-dynamic-tiering");
// On a machine with much memory, V8 would let its heap grow fourfold between collections.
setFlagsFromString("--heap-growing-percent=20");

/** Postgres has stopped, or would not start. The message is its own last words, if it had any. */
export class EngineStopped extends Error {
  /** The SQLSTATE of a full disk, or of a crash. */
  readonly code = /No space left|quota exceeded/i.test(this.message) ? DISK_FULL : "57P02";
}

interface Run {
  readonly worker: Worker;
  readonly ended: Promise<EngineStopped>;
}

/** Keeps Postgres running in a thread, so that neither a long query nor a crash holds up ours. */
export class Engine {
  private run: Promise<Run> | undefined;
  private closed = false;

  constructor(
    private readonly folder: string,
    private readonly onCrash: (error: EngineStopped) => void,
  ) {}

  /** Postgres recovers from its log when it starts, so nothing acknowledged is lost in a crash. */
  start(): Promise<Run> {
    if (this.closed) return Promise.reject(new EngineStopped("The database is closed"));
    return (this.run ??= launch({ folder: this.folder }).then(
      (run) => {
        void run.ended.then((error) => {
          this.run = undefined;
          if (!this.closed) this.onCrash(error);
        });
        return run;
      },
      (error: unknown) => {
        setTimeout(() => (this.run = undefined), RETRY_MS).unref();
        throw error;
      },
    ));
  }

  /** Hands Postgres one end of a connection. */
  async connect(port: MessagePort): Promise<Pick<Run, "ended">> {
    const run = await this.start();
    run.worker.postMessage(port satisfies ToThread, [port]);
    return run;
  }

  async close(): Promise<void> {
    this.closed = true;
    const run = await this.run?.catch(() => undefined);
    run?.worker.postMessage("close" satisfies ToThread);
    await run?.ended;
  }
}

function launch(workerData: ThreadData): Promise<Run> {
  const { url, isSource } = programFor("database-thread", new URL("thread.ts", import.meta.url));
  const options = { workerData, execArgv: [], resourceLimits: { maxYoungGenerationSizeMb: 4 } };
  // A thread does not inherit the hooks that read TypeScript.
  const withHooks = `import("tsx/esm/api").then((tsx) => (tsx.register(), import("${url}")))`;
  const worker = isSource
    ? new Worker(withHooks, { ...options, eval: true })
    : new Worker(url, options);

  let complaint = "The embedded database stopped";
  let cause: unknown;
  worker.on("error", (error) => (cause = error));
  const ended = new Promise<EngineStopped>((resolve) => {
    worker.once("exit", () => resolve(new EngineStopped(complaint, { cause })));
  });
  return new Promise((resolve, reject) => {
    worker.on("message", (message: FromThread) => {
      if (message === "ready") resolve({ worker, ended });
      else complaint = message.complaint;
    });
    void ended.then(reject);
  });
}
