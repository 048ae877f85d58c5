import { refusalOf, statusOf } from "@/client/api/refusal";
import type { Letter, SeatStorage } from "./storage";

/** Null once the command is committed. Otherwise the error that turned it down: null if recalled. */
export type Outcome = { error: unknown } | null;

export interface OutboxOptions {
  storage: SeatStorage;
  /** `late` is set for what had to wait, whose sender has moved on to other things. */
  deliver: (
    letter: Pick<Letter, "key" | "command" | "sceneId">,
    attempt: { signal: AbortSignal; late: boolean; first: boolean },
  ) => Promise<unknown>;
  /** Nothing is tried over a link that is known to be down, so it can be recalled at once. */
  isDown: () => boolean;
  /** Set while the first in line is waiting for the server to come back. */
  onStall: (stalled: boolean) => void;
  /** For an error that no screen is waiting to hear of. */
  onNews: (error: unknown) => void;
}

const DOUBLE_TAP_MS = 300;
const STALL_MS = 4000;
/** Each later try may take this much longer, so that a long post gets through a slow link. */
const PATIENCE_MS = 8000;
const LONGEST_PATIENCE_MS = 60_000;
const FIRST_PAUSE_MS = 500;
const LONGEST_PAUSE_MS = 8000;
/** A command that keeps breaking the server must not hold up those behind it for ever. */
const MOST_SERVER_FAULTS = 5;

const RECALLED = { error: null };
const TOO_LATE = { data: { refusal: { code: "already-delivered" } } };
/** It changes nothing, but spends its key: of it and the letter, the server takes only one. */
const BLANK = { type: "log.read", seq: 0 };

/** `crypto.randomUUID` does not exist on a plain-http origin. */
function newKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Sends commands in order, each under one key until its outcome is known, across reloads too. */
export class Outbox {
  private readonly senders = new Map<string, (outcome: Outcome) => void>();
  private last: { text: string; at: number; outcome: Promise<Outcome> } | undefined;
  private draining = false;
  private late = false;
  private cutShort: (() => void) | undefined;

  constructor(private readonly options: OutboxOptions) {}

  /** The draft of that name leaves with the command, and comes back if that is not committed. */
  send(command: unknown, name?: string, sceneId?: string): Promise<Outcome> {
    const { storage } = this.options;
    const draft = name === undefined ? undefined : { name, fields: storage.draft(name) };
    const [text, at] = [JSON.stringify([command, sceneId]), Date.now()];
    const { last } = this;
    if (last?.text === text && at - last.at < DOUBLE_TAP_MS && !draft?.fields) return last.outcome;

    const key = newKey();
    const outcome = new Promise<Outcome>((settle) => this.senders.set(key, settle));
    this.last = { text, at, outcome };
    storage.put("outbox", { key, command, sceneId, draft, tried: false });
    if (draft) storage.setDraft(draft.name, null);
    void this.drain();
    return outcome;
  }

  /** Takes a letter back: at once if it never left, or else when the server says that it may. */
  recall(key: string, to: NonNullable<Letter["recalled"]>): void {
    const { storage } = this.options;
    const letter = storage.find("outbox", key);
    if (!letter) return;
    if (letter.tried === false) this.settle({ ...letter, recalled: to }, RECALLED);
    else storage.put("outbox", { ...letter, recalled: to });
    this.wake();
  }

  /** Tries now, with whatever an earlier page left too: the connection is known to be back. */
  wake(): void {
    this.cutShort?.();
    this.late ||= !this.draining;
    void this.drain();
  }

  private async drain(): Promise<void> {
    if (this.draining) return;
    this.draining = true;
    const head = (): Letter | undefined => this.options.storage.letters("outbox")[0];
    for (let letter = head(); letter; letter = head()) {
      await this.deliver(letter.key);
      this.options.onStall(false);
    }
    this.draining = this.late = false;
    // Another tab has dealt with these.
    for (const settle of this.senders.values()) settle(RECALLED);
    this.senders.clear();
  }

  private async deliver(key: string): Promise<void> {
    const { storage, isDown } = this.options;
    let [faults, patience] = [0, 0];
    for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(pause * 2, LONGEST_PAUSE_MS)) {
      const letter = storage.find("outbox", key);
      if (!letter) return;
      patience = Math.min(patience + (isDown() ? 0 : PATIENCE_MS), LONGEST_PATIENCE_MS);
      const outcome = isDown() ? { error: null } : await this.attempt(letter, patience);
      const status = outcome ? statusOf(outcome.error) : 200;
      const final = status >= 200 && status < 500 && status !== 429;
      if (final || (status === 500 && ++faults === MOST_SERVER_FAULTS))
        return this.conclude(letter, outcome);
      if (status !== 429) this.stall();
      await new Promise<void>((resolve) => {
        this.cutShort = resolve;
        setTimeout(resolve, pause);
      });
    }
  }

  private async attempt(letter: Letter, patience: number): Promise<Outcome> {
    const { storage, deliver } = this.options;
    const request = new AbortController();
    const giveUp = (): void => request.abort();
    const stalled = (): void => {
      this.stall();
      this.cutShort = giveUp;
    };
    const timers = [setTimeout(stalled, STALL_MS), setTimeout(giveUp, patience)];
    storage.put("outbox", { ...letter, tried: true });
    try {
      const { key, command, sceneId, recalled } = letter;
      const sent = recalled ? { key, command: BLANK } : { key, command, sceneId };
      await deliver(sent, {
        signal: request.signal,
        late: this.late,
        first: letter.tried === false,
      });
      return null;
    } catch (error) {
      return { error };
    } finally {
      timers.forEach(clearTimeout);
    }
  }

  private stall(): void {
    this.late = true;
    this.options.onStall(true);
  }

  private conclude(sent: Letter, answer: Outcome): void {
    const spent = refusalOf(answer?.error)?.code === "key-reused";
    const outcome = sent.recalled ? (spent ? null : RECALLED) : answer;
    // It may have been recalled while it was in the air, or settled by another tab.
    const letter = this.options.storage.find("outbox", sent.key);
    if (letter?.recalled && !outcome) this.options.onNews(TOO_LATE);
    this.settle(letter ?? { ...sent, draft: undefined }, outcome);
  }

  private settle(letter: Letter, outcome: Outcome): void {
    const { storage, onNews } = this.options;
    if (outcome) storage.handBack(letter);
    storage.remove("outbox", letter.key);
    const sender = this.senders.get(letter.key);
    this.senders.delete(letter.key);
    if (sender) sender(outcome);
    else if (outcome?.error) onNews(outcome.error);
  }
}
