import { randomUUID } from "node:crypto";
import { TRPCClientError } from "@trpc/client";
import type { Seat } from "./seats";
import { until } from "./until";

const PATIENCE_MS = 90_000;

/** The answer was lost, or was "not now": either way the command may or may not have gone in. */
function isUnknownOutcome(error: unknown): boolean {
  return error instanceof TRPCClientError && [undefined, 503].includes(error.data?.httpStatus);
}

/** Sends a command under one key until it is acknowledged, as a client should. */
function insist(
  route: () => Seat,
  command: Parameters<Seat["command"]>[0],
): Promise<{ seq: number }> {
  const key = randomUUID();
  const send = (): Promise<{ seq: number } | null> =>
    route()
      .command(command, key)
      .catch((error: unknown) => {
        if (isUnknownOutcome(error)) return null;
        throw error;
      });
  return until(`an answer to ${command.type}`, send, PATIENCE_MS);
}

const MOST_LINES = 20_000;

/** Several people talking without pause, each line different. */
export class Chatter {
  /** Each acknowledged line, under the number of its commit. */
  readonly acknowledged: { seq: number; text: string }[] = [];
  private readonly talking: Promise<unknown>;
  private stopped = false;

  constructor(routes: readonly (() => Seat)[]) {
    this.talking = Promise.all(routes.map((route, speaker) => this.talk(route, speaker)));
    // A failure is reported by `stop`.
    this.talking.catch(() => undefined);
  }

  async saysMore(lines: number): Promise<void> {
    const wanted = this.acknowledged.length + lines;
    const more = until("more lines", () => this.acknowledged.length >= wanted, PATIENCE_MS);
    await Promise.race([more, this.talking]);
    if (this.acknowledged.length < wanted) throw new Error("The speakers have run out of lines");
  }

  /** The lines, in the order of their commits. */
  async stop(): Promise<string[]> {
    this.stopped = true;
    await this.talking;
    return this.acknowledged.toSorted((a, b) => a.seq - b.seq).map(({ text }) => text);
  }

  private async talk(route: () => Seat, speaker: number): Promise<void> {
    for (let line = 0; line < MOST_LINES && !this.stopped; line++) {
      const text = `${speaker}:${line}`;
      const { seq } = await insist(route, { type: "chat.say", text });
      this.acknowledged.push({ seq, text });
    }
  }
}
