import {
  amendCampaign,
  deleteCampaign,
  selectSeqs,
  type Amendment,
} from "@/db/queries/campaign-rows";
import { isObject } from "@/rules/core/json";
import { Refusal, refuse } from "@/rules/core/refusal";
import { seatOfAccount, viewerOf } from "@/rules/core/seats/seat";
import { ANY_GM } from "@/rules/core/viewer";
import type { TableSnapshot } from "@/rules/live-protocol";
import type { AnyCommand } from "@/rules/registry";
import type { Foundation } from "@/server/foundation";
import { RateLimit } from "@/server/rate-limit";
import { seatAt, viewerAt, type Credentials } from "./access";
import { inputHashOf } from "./command-key";
import { foundCampaign, type Founding } from "./founding";
import type { OpenTable } from "./open-table";
import type { Peers } from "./peers";
import { Pipeline } from "./pipeline";
import { snapshotOf } from "./snapshot";
import { TableCache, type Watcher } from "./table-cache";
import { CampaignQueue } from "./campaign-queue";

const COMMANDS_A_SECOND = 20;

export interface SeatCommand {
  campaignId: string;
  accountId: string;
  key: string;
  command: unknown;
  sceneId?: string | undefined;
}

function isAboutSeats(command: unknown): boolean {
  return isObject(command) && typeof command.type === "string" && command.type.startsWith("seat.");
}

/** The one way to read or change a campaign. */
export class Tables {
  private readonly queue = new CampaignQueue();
  private readonly cache: TableCache;
  private readonly pipeline: Pipeline;
  private readonly commandRate: RateLimit;
  private readonly refreshing = new Set<string>();

  constructor(
    private readonly foundation: Foundation,
    private readonly peers: Peers,
    onNotices: () => void,
  ) {
    this.cache = new TableCache(foundation.database);
    this.pipeline = new Pipeline(foundation, this.cache, peers, onNotices);
    this.commandRate = new RateLimit(COMMANDS_A_SECOND, foundation.config.rateLimits);
    peers.hear(({ about, campaignId }) => {
      if (about === "commit") this.refresh(campaignId);
    });
  }

  create(founding: Founding): Promise<{ id: string }> {
    return foundCampaign(this.foundation, founding);
  }

  /** Gives `look` the table as the database has it. It stands still until `look` is done. */
  hold<Seen>(campaignId: string, look: (table: OpenTable) => Seen | Promise<Seen>): Promise<Seen> {
    return this.queue.take(campaignId, async () => look(await this.cache.confirmed(campaignId)));
  }

  read(campaignId: string): Promise<OpenTable> {
    return this.hold(campaignId, (table) => table);
  }

  snapshot(campaignId: string, credentials: Credentials, lean = false): Promise<TableSnapshot> {
    return this.hold(campaignId, (table) =>
      snapshotOf(this.foundation.database, table, viewerAt(table, credentials), lean),
    );
  }

  async command({
    campaignId,
    accountId,
    key,
    command,
    sceneId,
  }: SeatCommand): Promise<{ seq: number }> {
    if (!(await this.commandRate.allows(`${campaignId} ${accountId}`))) {
      refuse("rate-limited", { limit: COMMANDS_A_SECOND }, "too-fast");
    }
    const inputHash = inputHashOf(sceneId === undefined ? command : { command, sceneId });
    const { seq } = await this.queue.take(campaignId, () =>
      this.pipeline.run(campaignId, {
        key(table) {
          const seat = seatOfAccount(table.state, accountId);
          return seat ? { seatId: seat.id, key, inputHash } : null;
        },
        request(table) {
          const sender = viewerOf(seatAt(table, accountId));
          if (table.archived && !isAboutSeats(command)) refuse("campaign-archived", {}, "conflict");
          return { sender, command, sceneId };
        },
      }),
    );
    return { seq };
  }

  /**
   * Runs a command as the server. A function makes it from the very state that it is decided on;
   * it may be called more than once, may refuse, and gives null for nothing to do.
   */
  async serve(
    campaignId: string,
    given: AnyCommand | ((table: OpenTable) => AnyCommand | null),
  ): Promise<OpenTable> {
    const { table } = await this.queue.take(campaignId, () =>
      this.pipeline.run(campaignId, {
        key: () => null,
        request(current) {
          const command = typeof given === "function" ? given(current) : given;
          return command && { sender: ANY_GM, command };
        },
      }),
    );
    return table;
  }

  async amend(campaignId: string, amendment: Amendment): Promise<void> {
    await amendCampaign(this.foundation.database.db, campaignId, amendment);
    this.peers.tell({ about: "commit", campaignId });
    await this.read(campaignId);
  }

  async remove(campaignId: string): Promise<void> {
    await deleteCampaign(this.foundation.database.db, campaignId);
    await this.evict(campaignId);
  }

  /** For a campaign whose rows were written or deleted by other means. */
  async evict(campaignId: string): Promise<void> {
    await this.queue.take(campaignId, async () => this.cache.evict(campaignId));
    this.peers.tell({ about: "commit", campaignId });
    this.refresh(campaignId);
  }

  /** A campaign has one watcher at most. */
  watch(campaignId: string, watcher: Watcher): void {
    this.cache.watch(campaignId, watcher);
  }

  unwatch(campaignId: string): void {
    this.cache.unwatch(campaignId);
  }

  /** The backstop for lost notes: catches up every watched table that is behind. */
  async poll(): Promise<void> {
    const ids = this.cache.watchedIds;
    if (ids.length === 0) return;
    const stored = await selectSeqs(this.foundation.database, ids);
    for (const id of ids) {
      if (!stored.has(id) || stored.get(id) !== this.cache.peek(id)?.seq) this.refresh(id);
    }
  }

  drained(): Promise<void> {
    return this.queue.drained();
  }

  private refresh(campaignId: string): void {
    if (!this.cache.isWatched(campaignId) || this.refreshing.has(campaignId)) return;
    this.refreshing.add(campaignId);
    const catchUp = (): Promise<OpenTable> => {
      this.refreshing.delete(campaignId);
      return this.cache.confirmed(campaignId);
    };
    this.queue.take(campaignId, catchUp).catch((err: unknown) => {
      const deleted = err instanceof Refusal && err.code === "campaign-not-found";
      if (!deleted) this.foundation.log.warn({ err, campaignId }, "could not catch up");
    });
  }
}
