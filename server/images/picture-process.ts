import { type ChildProcess, fork } from "node:child_process";
import { programFor } from "@/db/program";
import { Refusal, refuse } from "@/rules/core/refusal";
import type { Jobs } from "./apart/jobs";
import type { Answer, Order } from "./apart/main";

const MOST_MS = 180_000;
const UNAVAILABLE = "pictures-unavailable";

type Result<Job extends keyof Jobs> = Awaited<ReturnType<Jobs[Job]>>;

/** Whether it is the picture that was refused, and not every picture. */
export function isBadPicture(error: unknown): error is Refusal {
  return error instanceof Refusal && error.code !== UNAVAILABLE;
}

/** Its next message, or undefined if it ends first. */
function hear<Message>(child: ChildProcess): Promise<Message | undefined> {
  return new Promise((resolve) => {
    const settle = (message?: Message): void => {
      child.off("message", settle).off("close", ended);
      resolve(message);
    };
    const ended = (): void => settle();
    child.on("message", settle).on("close", ended);
  });
}

/**
 * Works on pictures, one at a time, in a process that ends when it has been idle. So it gives all
 * its memory back, and it is the one to die when the machine has too little, or cannot load sharp.
 */
export class PictureProcess {
  private child: ChildProcess | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private idle: NodeJS.Timeout | undefined;

  constructor(private readonly idleMs: number) {}

  run<Job extends keyof Jobs>(job: Job, ...given: Parameters<Jobs[Job]>): Promise<Result<Job>> {
    const done = this.queue.then(() => this.carryOut<Result<Job>>({ job, given }));
    this.queue = done.catch(() => undefined);
    return done;
  }

  private async carryOut<Made>(order: Order): Promise<Made> {
    clearTimeout(this.idle);
    const child = this.child?.connected ? this.child : await this.start();
    const limit = setTimeout(() => child.kill("SIGKILL"), MOST_MS);
    child.send(order);
    const answer = await hear<Answer<Made>>(child);
    clearTimeout(limit);
    this.idle = setTimeout(() => child.connected && child.disconnect(), this.idleMs).unref();
    if (answer === undefined) refuse("image-too-heavy");
    if ("refusal" in answer) throw new Refusal(answer.refusal.code, answer.refusal.params);
    if ("fault" in answer) throw new Error(answer.fault);
    return answer.result;
  }

  private async start(): Promise<ChildProcess> {
    const source = new URL("apart/main.ts", import.meta.url);
    const { url, isSource } = programFor("picture-process", source);
    const child = fork(url, {
      execArgv: ["--expose-gc", ...(isSource ? ["--import", "tsx"] : [])],
      // glibc would keep a heap for each thread, and what is freed in it.
      env: { ...process.env, MALLOC_ARENA_MAX: "1", MALLOC_MMAP_THRESHOLD_: "131072" },
      serialization: "advanced",
      stdio: ["ignore", "ignore", "ignore", "ipc"],
    });
    // Its end says all that is needed.
    child.on("error", () => undefined);
    if ((await hear(child)) === undefined) refuse(UNAVAILABLE, {}, "conflict");
    return (this.child = child);
  }
}
