import { setTimeout as sleep } from "node:timers/promises";
import type { Api } from "grammy";
import type { Update } from "grammy/types";
import { isOutage } from "@/db/outage";
import { releaseLease, takeLease } from "@/db/queries/leases";
import type { Foundation } from "../../foundation";
import { newId } from "../../table/ids";
import { troubleOf } from "./trouble";

export const LONG_POLL_SECONDS = 25;
const LEASE = { name: "telegram", ms: 8_000, renewMs: 2_000 };
/** In case what stands between us and Telegram does not hold a request open. */
const SHORTEST_POLL_MS = 200;
const RETRY = { firstMs: 1_000, longestMs: 30_000 };

/** Fetches the bot's updates. Telegram allows one such reader, so the processes take turns by a lease. */
export class Polling {
  private readonly holder = newId();
  private readonly renewal: NodeJS.Timeout | undefined;
  private leadsUntil = Infinity;
  private handling = Promise.resolve();
  private offset = 0;
  private stopped = false;

  constructor(
    private readonly foundation: Foundation,
    private readonly api: Api,
    private readonly handle: (update: Update) => Promise<void>,
  ) {
    if (foundation.database.kind === "postgres") {
      this.leadsUntil = 0;
      this.renewal = setInterval(() => void this.renew(), LEASE.renewMs).unref();
      void this.renew();
    }
    void this.run();
  }

  /** An update that is not yet handled is left with Telegram, for whoever polls next. */
  async stop(): Promise<void> {
    this.stopped = true;
    clearInterval(this.renewal);
    await this.handling.catch(() => undefined);
    await releaseLease(this.foundation.database.db, LEASE.name, this.holder).catch(() => undefined);
  }

  private get leads(): boolean {
    return !this.stopped && performance.now() < this.leadsUntil;
  }

  private async renew(): Promise<void> {
    const asked = performance.now();
    const { db } = this.foundation.database;
    // With the database away, the lease just runs out.
    const taken = await takeLease(db, LEASE.name, this.holder, LEASE.ms).catch(() => false);
    if (taken) this.leadsUntil = asked + LEASE.ms;
  }

  private async run(): Promise<void> {
    for (let failures = 0; !this.stopped;) {
      const pace = sleep(SHORTEST_POLL_MS);
      try {
        if (this.leads) await this.poll();
        failures = 0;
        await pace;
      } catch (error) {
        const backOff = Math.min(RETRY.firstMs * 2 ** failures++, RETRY.longestMs);
        await sleep(Math.max(backOff, isOutage(error) ? 0 : await this.mend(error)));
      }
    }
  }

  private async poll(): Promise<void> {
    const updates = await this.api.getUpdates({
      offset: this.offset,
      timeout: LONG_POLL_SECONDS,
      allowed_updates: ["message", "callback_query"],
    });
    // After a week of silence, Telegram may number its updates afresh.
    if (updates.length === 0) this.offset = 0;
    for (const update of updates) {
      if (!this.leads) return;
      this.handling = this.handle(update).catch((err: unknown) => {
        if (isOutage(err)) throw err;
        this.foundation.log.error({ err }, "could not handle an update from Telegram");
      });
      await this.handling;
      this.offset = update.update_id + 1;
    }
  }

  /** Logs what the owner can do about a failed poll, and gives the rest that Telegram asked for. */
  private async mend(error: unknown): Promise<number> {
    const { log } = this.foundation;
    const { status, reason, afterMs } = troubleOf(error);
    if (status === 401 || status === 404) {
      log.warn({ reason }, "Telegram refused TELEGRAM_BOT_TOKEN: copy it from @BotFather again");
    } else if (status === 409) {
      log.warn(
        { reason },
        "another program reads this bot's updates: give Shirma a bot of its own",
      );
      if (/webhook/i.test(reason)) await this.api.deleteWebhook().catch(troubleOf);
    } else {
      log.warn({ reason }, "could not reach Telegram");
    }
    return afterMs;
  }
}
