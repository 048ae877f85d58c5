import { scenesWithMap } from "@/rules/core/map/pointing";
import { framesOf } from "@/rules/core/projection/frame";
import type { Frame } from "@/rules/core/protocol";
import { needsSnapshot } from "@/rules/core/scenes/scene";
import { seats } from "@/rules/core/seats/seat";
import type { Viewer } from "@/rules/core/viewer";
import type { Ping, SeatPresence } from "@/rules/live-protocol";
import type { Foundation } from "@/server/foundation";
import { doorFor } from "@/server/table/access";
import { missedFrame } from "@/server/table/missed";
import type { Commit, OpenTable } from "@/server/table/open-table";
import { snapshotOf } from "@/server/table/snapshot";
import type { Watcher } from "@/server/table/table-cache";
import type { Tables } from "@/server/table/tables";
import type { Client } from "./client";
import { sendFrames } from "./frames";

function sameViewer(a: Viewer | null, b: Viewer | null): boolean {
  return a?.seatId === b?.seatId && a?.role === b?.role;
}

/** The time of a seat that is online moves with every heartbeat, which is no news. */
function gist(presence: readonly SeatPresence[]): string {
  return presence.map(({ seatId, online, lastSeen }) => `${seatId} ${online || lastSeen}`).join();
}

/** The sockets that this process holds for one campaign. */
export class Room implements Watcher {
  readonly clients = new Set<Client>();
  private table: OpenTable | undefined;
  private presence: SeatPresence[] | undefined;
  /** Frames that were made while their commit was being written. */
  private ready: { commit: Commit; frames: Map<Viewer, Frame | null> } | undefined;
  private welcomeQueued = false;

  constructor(
    readonly campaignId: string,
    private readonly services: Foundation & { tables: Tables },
    private readonly onSeatsChanged: () => void,
  ) {}

  get seatsHere(): Map<string, { looking: boolean }> {
    const here = new Map<string, { looking: boolean }>();
    for (const { seatId, looking } of this.clients) {
      if (seatId !== null && !here.get(seatId)?.looking) here.set(seatId, { looking });
    }
    return here;
  }

  add(client: Client): void {
    this.clients.add(client);
    this.welcome();
  }

  coming(table: OpenTable, commit: Commit): void {
    try {
      const frameFor = framesOf(table.state, commit);
      const viewers = [...this.clients].flatMap(({ viewer }) => viewer ?? []);
      this.ready = { commit, frames: new Map(viewers.map((viewer) => [viewer, frameFor(viewer)])) };
    } catch {
      // It is tried again, and reported, if the commit goes in.
    }
  }

  committed(table: OpenTable, commit: Commit): void {
    try {
      if (needsSnapshot(commit.changes)) this.reloaded();
      if (commit.changes.some(({ kind }) => kind === seats.kind)) this.review(table);
      sendFrames(this.clients, table.state.ruleset, this.takeFrames(table, commit));
    } catch (err) {
      this.services.log.error({ err, campaignId: this.campaignId }, "could not make a frame");
      this.reloaded();
    }
  }

  reloaded(): void {
    for (const client of this.clients) client.viewer = null;
    this.welcome();
  }

  deleted(): void {
    for (const client of this.clients) client.turnAway({ reason: "deleted" });
  }

  showPresence(presence: SeatPresence[]): void {
    const isNews = !this.presence || gist(this.presence) !== gist(presence);
    this.presence = presence;
    if (isNews) for (const client of this.clients) this.sendPresence(client);
  }

  scenesWithMap({ viewer }: Client, mapId: string): string[] {
    return viewer && this.table ? scenesWithMap(this.table.state, viewer, mapId) : [];
  }

  showPing(ping: Ping): void {
    for (const client of this.clients) {
      if (this.scenesWithMap(client, ping.mapId).includes(ping.sceneId))
        client.socket.emit("ping", ping);
    }
  }

  private takeFrames(table: OpenTable, commit: Commit): (viewer: Viewer) => Frame | null {
    const { ready } = this;
    this.ready = undefined;
    if (ready?.commit !== commit) return framesOf(table.state, commit);
    return (viewer) => {
      const frame = ready.frames.get(viewer);
      return frame === undefined ? framesOf(table.state, commit)(viewer) : frame;
    };
  }

  private sendPresence({ viewer, socket }: Client): void {
    if (!viewer || !this.presence) return;
    const isSeated = ({ seatId }: SeatPresence): boolean =>
      this.table?.state.find(seats, seatId)?.status === "active";
    socket.emit("presence", this.presence.filter(isSeated));
  }

  /** A change of membership takes effect before the frame of its own commit. */
  private review(table: OpenTable): void {
    for (const client of this.clients) {
      if (sameViewer(client.standing(table), client.viewer)) continue;
      client.viewer = null;
      this.welcome();
    }
  }

  /** Brings each client that is behind up to date, with no commit between that and its frames. */
  private welcome(): void {
    if (this.welcomeQueued) return;
    this.welcomeQueued = true;
    const sent = this.services.tables.hold(this.campaignId, (table) => {
      this.welcomeQueued = false;
      return this.bringUpToDate(table);
    });
    sent.catch((err: unknown) => {
      this.welcomeQueued = false;
      const door = doorFor(err);
      if (!door) this.services.log.warn({ err, campaignId: this.campaignId }, "no snapshot");
      for (const client of this.clients) if (!client.viewer) client.turnAway(door);
    });
  }

  private async bringUpToDate(table: OpenTable): Promise<void> {
    const { database } = this.services;
    this.table = table;
    for (const client of [...this.clients]) {
      const viewer = !client.viewer && client.standing(table);
      if (!viewer) continue;
      const missed = await missedFrame(database, table, viewer, client.takeHeld());
      if (missed) client.socket.emit("frame", missed);
      else client.socket.emit("snapshot", await snapshotOf(database, table, viewer, client.lean));
      client.viewer = viewer;
      this.sendPresence(client);
    }
    this.onSeatsChanged();
  }
}
