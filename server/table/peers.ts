import { setTimeout as sleep } from "node:timers/promises";
import type { Database } from "@/db/database";
import type { Ping } from "@/rules/live-protocol";
import type { Log } from "@/server/log";
import { newId } from "./ids";

const CHANNEL = "shirma_tables";
/** Every process that hears it answers, so each knows that it has company. */
const HELLO = "hello";
const GATHER_MS = 5;
/** How long a roll call waits for answers, and how long its outcome stands. */
const ROLL_CALL = { waitMs: 500, standsMs: 10_000 };
/** NOTIFY carries under 8,000 bytes. */
const PAYLOAD_BYTES = 7_500;

export type Note = { campaignId: string } & (
  { about: "commit" } | { about: "presence" } | { about: "ping"; ping: Ping }
);

/**
 * Wakes the other processes on the same PostgreSQL. Notes are hints, and may be lost. They travel
 * apart from the commit, because NOTIFY holds a server-wide lock until its transaction is on disk.
 */
export class Peers {
  readonly processId = newId();
  private readonly outbox = new Set<string>();
  private readonly hearers: ((note: Note) => void)[] = [];
  /** Until another process is heard from, there is nobody to send notes to. */
  private alone = true;
  private heardAt = 0;
  private rollCall: { at: number; unanswered: Promise<boolean> } | undefined;
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly database: Database,
    private readonly log: Log,
  ) {}

  get possible(): boolean {
    return this.database.kind === "postgres";
  }

  async listen(onResume: () => void): Promise<void> {
    if (!this.possible) return;
    const resume = (): void => {
      void this.send(HELLO);
      onResume();
    };
    await this.database.listen(CHANNEL, (payload) => this.receive(payload), resume);
    await this.send(HELLO);
  }

  /** Whether no other process serves now. One that was heard from may since have stopped. */
  async servesAlone(): Promise<boolean> {
    if (this.alone) return true;
    const at = Date.now();
    if (this.rollCall === undefined || at - this.rollCall.at > ROLL_CALL.standsMs) {
      const waited = this.send(HELLO).then(() => sleep(ROLL_CALL.waitMs));
      this.rollCall = { at, unanswered: waited.then(() => this.heardAt < at) };
    }
    return this.rollCall.unanswered;
  }

  hear(hearer: (note: Note) => void): void {
    this.hearers.push(hearer);
  }

  tell(note: Note): void {
    if (this.alone) return;
    this.outbox.add(JSON.stringify(note));
    this.timer ??= setTimeout(() => void this.flush(), GATHER_MS);
  }

  async flush(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    while (this.outbox.size > 0) await this.send(`[${this.takeBatch().join()}]`);
  }

  private async send(message: string): Promise<void> {
    try {
      const values = [CHANNEL, this.processId + message];
      await this.database.prepared("notify", "select pg_notify($1, $2)", values);
    } catch (err) {
      this.outbox.clear();
      this.log.warn({ err }, "could not wake the other processes");
    }
  }

  private takeBatch(): string[] {
    const batch: string[] = [];
    let bytes = 0;
    for (const note of this.outbox) {
      bytes += Buffer.byteLength(note) + 1;
      if (bytes > PAYLOAD_BYTES && batch.length > 0) break;
      batch.push(note);
      this.outbox.delete(note);
    }
    return batch;
  }

  private receive(payload: string): void {
    if (payload.startsWith(this.processId)) return;
    this.alone = false;
    this.heardAt = Date.now();
    const message = payload.slice(this.processId.length);
    if (message === HELLO) return void this.send("[]");
    try {
      const notes: Note[] = JSON.parse(message);
      for (const note of notes) for (const hearer of this.hearers) hearer(note);
    } catch (err) {
      this.log.warn({ err }, "could not read a note from another process");
    }
  }
}
