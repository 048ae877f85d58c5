import { isOutage } from "@/db/outage";
import {
  type Channel,
  claimChannels,
  deleteChannels,
  releaseChannel,
} from "@/db/queries/notice-channels";
import {
  deleteNotices,
  dueNotices,
  markSent,
  type Notice,
  postponeNotices,
} from "@/db/queries/notices";
import type { Grounds } from "./reading";
import { judge, nextBundle } from "./sorting";
import { type Delivery, SEND_TIMEOUT_MS, type Transport } from "./transport";

/** Finds what other processes left, and what was postponed. */
const SWEEP_MS = 3_000;
/** Lets a wait that is answered at once pass untold, and presence catch up. */
const SETTLE_MS = 150;
const CLAIM_MS = SEND_TIMEOUT_MS + 5_000;
const AT_ONCE = 32;
/** Whispers that come faster are gathered. */
const WHISPER_REST_MS = 1_000;
const RETRY = { firstMs: 1_000, longestMs: 10 * 60_000 };

interface Rest {
  ms: number;
  failures: number;
}

/** Sends one service's notices. A channel is with one process at a time, so its letters keep their order. */
export class Courier {
  private readonly errands = new Set<Promise<void>>();
  private readonly sweep: NodeJS.Timeout;
  private claiming = Promise.resolve();
  private timer: NodeJS.Timeout | undefined;
  private stopped = false;

  constructor(
    private readonly grounds: Grounds,
    private readonly transport: Transport,
  ) {
    this.sweep = setInterval(() => this.wake(), SWEEP_MS).unref();
    this.wake();
  }

  wake(): void {
    if (this.stopped) return;
    this.timer ??= setTimeout(() => {
      this.claiming = this.claiming.then(() => {
        this.timer = undefined;
        return this.claim();
      });
    }, SETTLE_MS);
  }

  /** Lets the letters under way arrive, so that the next start does not send them again. */
  async stop(): Promise<void> {
    this.stopped = true;
    clearInterval(this.sweep);
    clearTimeout(this.timer);
    await this.claiming;
    await Promise.all(this.errands);
  }

  private async claim(): Promise<void> {
    const room = AT_ONCE - this.errands.size;
    if (room === 0 || this.stopped) return;
    const { db } = this.grounds.database;
    const claimed = await claimChannels(db, this.transport.kind, room, CLAIM_MS).catch(
      (err: unknown) => this.note(err),
    );
    for (const channel of claimed ?? []) {
      const errand = this.serve(channel)
        .catch((err: unknown) => this.note(err))
        .finally(() => this.errands.delete(errand));
      this.errands.add(errand);
    }
  }

  private async serve(channel: Channel): Promise<void> {
    const { ms, failures } = await this.sendOne(channel);
    await releaseChannel(this.grounds.database.db, channel.id, ms, failures);
    if (ms < SWEEP_MS) setTimeout(() => this.wake(), ms).unref();
  }

  /** Goes through what is due until it has sent something, or used the time that the claim has to spare. */
  private async sendOne(channel: Channel): Promise<Rest> {
    const { db } = this.grounds.database;
    const lastStart = performance.now() + (CLAIM_MS - SEND_TIMEOUT_MS) / 2;
    let due = await dueNotices(db, channel.id);
    while (due.length > 0 && performance.now() < lastStart) {
      const bundle = nextBundle(due);
      due = due.filter((notice) => !bundle.includes(notice));
      const verdict = await judge(this.grounds, channel, bundle).catch((err: unknown) => {
        if (isOutage(err)) throw err;
        // One that cannot be put into words must not hold up the rest for ever.
        this.note(err);
        return { act: "drop" } as const;
      });
      if (verdict.act === "drop") await deleteNotices(db, bundle);
      else if (verdict.act === "postpone")
        await postponeNotices(db, bundle, verdict.ms, verdict.held);
      else
        return this.settle(channel, bundle, await this.transport.send(channel, verdict.envelope));
    }
    return { ms: 0, failures: channel.failures };
  }

  private async settle(
    channel: Channel,
    bundle: readonly Notice[],
    delivery: Delivery,
  ): Promise<Rest> {
    const {
      database: { db },
      log,
    } = this.grounds;
    const { kind } = this.transport;
    switch (delivery.outcome) {
      case "sent":
        await markSent(db, bundle, delivery.messageId);
        return { ms: bundle[0]?.cause === "whisper" ? WHISPER_REST_MS : 0, failures: 0 };
      case "gone":
        await deleteChannels(db, [channel]);
        return { ms: 0, failures: 0 };
      case "refused":
        log.warn({ kind, reason: delivery.reason }, "a notice was refused");
        await deleteNotices(db, bundle);
        return { ms: 0, failures: 0 };
      case "later": {
        log.warn({ kind, reason: delivery.reason }, "a notice will be tried again");
        const backOff = Math.min(RETRY.firstMs * 2 ** channel.failures, RETRY.longestMs);
        return { ms: Math.max(backOff, delivery.afterMs), failures: channel.failures + 1 };
      }
    }
  }

  private note(err: unknown): void {
    this.grounds.log[isOutage(err) ? "warn" : "error"]({ err }, "could not send notices");
  }
}
