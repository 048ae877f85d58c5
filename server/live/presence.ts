import { reportPresence, selectPresence } from "@/db/queries/presence";
import type { SeatPresence } from "@/rules/live-protocol";
import type { Foundation } from "@/server/foundation";
import type { Peers } from "@/server/table/peers";
import type { Room } from "./room";

const HEARTBEAT_MS = 8_000;
export const TRUST_MS = 20_000;
const GATHER_MS = 20;

/** Shares who is online through the database, so that it outlives and spans processes. */
export class Presence {
  private readonly toReport = new Set<string>();
  private readonly toRead = new Set<string>();
  private readonly heartbeat: NodeJS.Timeout;
  private timer: NodeJS.Timeout | undefined;
  private working = Promise.resolve();
  private beatDue = false;
  private closed = false;

  constructor(
    private readonly foundation: Foundation,
    private readonly peers: Peers,
    private readonly rooms: ReadonlyMap<string, Room>,
  ) {
    this.heartbeat = setInterval(() => {
      this.beatDue = true;
      this.soon();
    }, HEARTBEAT_MS).unref();
    peers.hear(({ about, campaignId }) => {
      if (about !== "presence" || !rooms.has(campaignId)) return;
      this.toRead.add(campaignId);
      this.soon();
    });
  }

  /** The seats that this process holds for a campaign may have changed. */
  changed(campaignId: string): void {
    this.toReport.add(campaignId);
    this.soon();
  }

  /** Reports the last departures. */
  async close(): Promise<void> {
    this.closed = true;
    clearInterval(this.heartbeat);
    clearTimeout(this.timer);
    await this.work();
  }

  private soon(): void {
    if (!this.closed) this.timer ??= setTimeout(() => void this.work(), GATHER_MS);
  }

  private work(): Promise<void> {
    this.timer = undefined;
    return (this.working = this.working.then(() => this.exchange()));
  }

  private async exchange(): Promise<void> {
    const changed = [...this.toReport];
    const reported = this.beatDue ? [...changed, ...this.rooms.keys()] : changed;
    const read = new Set([...reported, ...this.toRead]);
    this.beatDue = false;
    this.toReport.clear();
    this.toRead.clear();
    try {
      await this.report(reported);
      for (const campaignId of changed) this.peers.tell({ about: "presence", campaignId });
      await this.read([...read].filter((id) => this.rooms.has(id)));
    } catch (err) {
      for (const campaignId of changed) this.toReport.add(campaignId);
      this.foundation.log.warn({ err }, "could not share presence");
    }
  }

  private async report(campaignIds: string[]): Promise<void> {
    if (campaignIds.length === 0) return;
    const online = new Map(
      campaignIds.map((id) => [id, this.rooms.get(id)?.seatsHere ?? new Map()]),
    );
    await reportPresence(this.foundation.database, this.peers.processId, online);
  }

  private async read(campaignIds: string[]): Promise<void> {
    if (campaignIds.length === 0) return;
    const lists = new Map(campaignIds.map((id): [string, SeatPresence[]] => [id, []]));
    const rows = await selectPresence(this.foundation.database, campaignIds, TRUST_MS);
    for (const { campaignId, ...seat } of rows) lists.get(campaignId)?.push(seat);
    for (const [campaignId, list] of lists) this.rooms.get(campaignId)?.showPresence(list);
  }
}
