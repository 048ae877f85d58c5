import { statusOf } from "@/client/api/refusal";
import { readStored, writeStored } from "@/client/ui/stored";

interface Letter {
  key: string;
  command: unknown;
}

/** Null once the command is committed; otherwise the error that turned it down. */
export type Outcome = { error: unknown } | null;

export interface OutboxOptions {
  storageKey: string;
  deliver: (letter: Letter) => Promise<unknown>;
  /** `stalled` is set while the first in line is waiting for the server to come back. */
  onChange: (state: { unsent: number; stalled: boolean }) => void;
  /** For a command left by an earlier page, which no screen is waiting on. */
  onOrphan: (command: unknown, outcome: Outcome) => void;
}

const FIRST_PAUSE_MS = 500;
const LONGEST_PAUSE_MS = 8000;
/** A command that keeps breaking the server must not hold up those behind it for ever. */
const MOST_SERVER_FAULTS = 5;

/** `crypto.randomUUID` does not exist on a plain-http origin. */
function newKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

function isLetter(value: unknown): value is Letter {
  return typeof value === "object" && value !== null && "key" in value && "command" in value;
}

/** Sends commands in order, each under one key until its outcome is known, across reloads too. */
export class Outbox {
  private readonly queue: {
    letter: Letter;
    settle: (outcome: Outcome) => void;
    outcome: Promise<Outcome>;
  }[] = [];
  private stalled = false;
  private wakeUp: (() => void) | undefined;

  constructor(private readonly options: OutboxOptions) {}

  /** Picks up what an earlier page left unsent. */
  resume(): void {
    for (const letter of this.stored()) {
      if (this.queue.some((queued) => queued.letter.key === letter.key)) continue;
      void this.enqueue(letter).then((outcome) => this.options.onOrphan(letter.command, outcome));
    }
  }

  /** Repeating the last command while it is still on its way does not send it twice. */
  send(command: unknown): Promise<Outcome> {
    const last = this.queue.at(-1);
    if (last && JSON.stringify(last.letter.command) === JSON.stringify(command))
      return last.outcome;
    const letter = { key: newKey(), command };
    this.store([...this.stored(), letter]);
    return this.enqueue(letter);
  }

  /** Cuts a pause short, when the connection is known to be back. */
  wake(): void {
    this.wakeUp?.();
  }

  private enqueue(letter: Letter): Promise<Outcome> {
    let settle: (outcome: Outcome) => void = () => undefined;
    const outcome = new Promise<Outcome>((resolve) => (settle = resolve));
    this.queue.push({ letter, settle, outcome });
    this.report();
    if (this.queue.length === 1) void this.drain();
    return outcome;
  }

  private async drain(): Promise<void> {
    for (let head = this.queue[0]; head; head = this.queue[0]) {
      const { letter, settle } = head;
      const outcome = await this.deliver(letter);
      this.store(this.stored().filter(({ key }) => key !== letter.key));
      this.queue.shift();
      this.stalled = false;
      this.report();
      settle(outcome);
    }
  }

  private async deliver(letter: Letter): Promise<Outcome> {
    let faults = 0;
    for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(pause * 2, LONGEST_PAUSE_MS)) {
      try {
        await this.options.deliver(letter);
        return null;
      } catch (error) {
        const status = statusOf(error);
        if (status >= 400 && status < 500 && status !== 429) return { error };
        if (status === 500 && ++faults === MOST_SERVER_FAULTS) return { error };
        this.stalled = status !== 429;
        this.report();
      }
      await new Promise<void>((resolve) => {
        this.wakeUp = resolve;
        setTimeout(resolve, pause);
      });
    }
  }

  private report(): void {
    this.options.onChange({ unsent: this.queue.length, stalled: this.stalled });
  }

  private stored(): Letter[] {
    try {
      const parsed: unknown = JSON.parse(readStored(this.options.storageKey) ?? "[]");
      return Array.isArray(parsed) ? parsed.filter(isLetter) : [];
    } catch {
      return [];
    }
  }

  private store(letters: Letter[]): void {
    writeStored(this.options.storageKey, letters.length > 0 ? JSON.stringify(letters) : null);
  }
}
