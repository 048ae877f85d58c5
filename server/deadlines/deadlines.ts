import { selectTimedWaits } from "@/db/queries/deadlines";
import type { Wait } from "@/rules/core/waits/wait";
import type { AnyCommand } from "@/rules/registry";
import type { Foundation } from "../foundation";
import type { Tables } from "../table/tables";
import { Refusal } from "@/rules/core/refusal";

const LOOK_EVERY_MS = 3_000;
const SHORTEST_PAUSE_MS = 100;
/** Later than this, the computer was asleep, the database away, or the campaign archived. */
const MOST_LATE_MS = 60_000;
const RETRY_AFTER_MS = 30_000;

/**
 * Sends the reminders and deadlines that are due. Every process does: each command decides on the
 * latest state, so the second to arrive finds nothing to do.
 */
export class Deadlines {
  private readonly startedAt = Date.now();
  /** Campaigns that failed, and when to try them again. */
  private readonly resting = new Map<string, number>();
  private timer: NodeJS.Timeout | undefined;
  private sweeping: Promise<void> = Promise.resolve();
  private stopped = false;

  constructor(
    private readonly foundation: Pick<Foundation, "database" | "log">,
    private readonly tables: Tables,
  ) {}

  start(): void {
    this.sweeping = this.sweep()
      .catch((err: unknown) => {
        this.foundation.log.warn({ err }, "could not look for deadlines");
        return Infinity;
      })
      .then((next) => {
        const pause = Math.max(SHORTEST_PAUSE_MS, Math.min(next - Date.now(), LOOK_EVERY_MS));
        if (!this.stopped) this.timer = setTimeout(() => this.start(), pause).unref();
      });
  }

  stop(): Promise<void> {
    this.stopped = true;
    clearTimeout(this.timer);
    return this.sweeping;
  }

  /** Returns when there may next be something to do. */
  async sweep(): Promise<number> {
    const { database, log } = this.foundation;
    for (const [id, until] of this.resting) if (until <= Date.now()) this.resting.delete(id);
    let next = Infinity;
    for (const { campaignId, data } of await selectTimedWaits<Wait>(database)) {
      if (this.stopped || this.resting.has(campaignId)) continue;
      const at = data.remindAt ?? data.dueAt ?? Infinity;
      next = Math.min(next, at);
      if (at > Date.now()) continue;
      await this.tend(campaignId, data.id).catch((err: unknown) => {
        this.resting.set(campaignId, Date.now() + RETRY_AFTER_MS);
        log.warn({ err, campaignId }, "could not keep a deadline");
      });
    }
    return next;
  }

  private async tend(campaignId: string, waitId: string): Promise<void> {
    const serve = (command: AnyCommand): Promise<unknown> =>
      this.tables.serve(campaignId, ({ archived }) => (archived ? null : command));
    const awakeSince = Math.max(this.startedAt, Date.now() - MOST_LATE_MS);
    try {
      await serve({ type: "wait.tend", waitId, awakeSince });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      await serve({ type: "wait.lift", waitId });
    }
  }
}
