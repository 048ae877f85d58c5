import { setTimeout as sleep } from "node:timers/promises";
import { runProgram, type Running } from "./program";
import { addressIn, TUNNELS, type TunnelName } from "./tunnels";

const TIMING = { patienceMs: 60_000, firstPauseMs: 1000, longestPauseMs: 60_000 };
const LINES_KEPT = 5;
const LINE_LENGTH = 300;

interface Duty {
  readonly name: TunnelName;
  readonly path: string;
  /** The local address that the tunnel leads to. */
  readonly target: string;
  onAddress(origin: string): void;
  onDown(said: readonly string[]): void;
}

/** Keeps one tunnel program running: it starts again one that ends, or that never gives an address. */
export class Keeper {
  origin: string | null = null;
  /** The program's last lines, which say why it has no address. */
  said: string[] = [];
  /** It has ended at least once since it last had an address. */
  failing = false;
  private running: Running | undefined;
  private readonly stopping = new AbortController();
  private readonly finished: Promise<void>;

  constructor(
    readonly duty: Duty,
    private readonly timing = TIMING,
  ) {
    this.finished = this.keep();
  }

  async stop(): Promise<void> {
    this.stopping.abort();
    await this.running?.stop();
    await this.finished;
  }

  private async keep(): Promise<void> {
    const { signal } = this.stopping;
    const { firstPauseMs, longestPauseMs } = this.timing;
    let pause = firstPauseMs;
    while (!signal.aborted) {
      const began = Date.now();
      await this.runOnce();
      if (this.origin !== null && Date.now() - began > longestPauseMs) pause = firstPauseMs;
      this.origin = null;
      this.failing = true;
      if (!signal.aborted) this.duty.onDown(this.said);
      await sleep(pause, undefined, { signal }).catch(() => undefined);
      pause = Math.min(2 * pause, longestPauseMs);
    }
  }

  private async runOnce(): Promise<void> {
    const { name, path, target } = this.duty;
    const said: string[] = [];
    const running = runProgram(path, TUNNELS[name].args(target), (line) => {
      if (line.trim() === "") return;
      if (said.push(line.trim().slice(0, LINE_LENGTH)) > LINES_KEPT) said.shift();
      this.said = said;
      this.learn(addressIn(name, line));
    });
    this.running = running;
    const watch = setTimeout(() => {
      if (this.origin === null) void running.stop();
    }, this.timing.patienceMs);
    await running.ended;
    clearTimeout(watch);
  }

  private learn(origin: string | undefined): void {
    if (origin === undefined || this.origin !== null) return;
    this.origin = origin;
    this.failing = false;
    this.duty.onAddress(origin);
  }
}
