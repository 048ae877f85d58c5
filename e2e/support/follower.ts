import { io, type Socket } from "socket.io-client";
import type { EntryView, Frame, RecordView } from "@/rules/core/protocol";
import { applyFrame, replicaOf, type Replica } from "@/rules/core/replica";
import type {
  ClientEvents,
  Door,
  SeatPresence,
  ServerEvents,
  Sight,
  TableSnapshot,
} from "@/rules/live-protocol";
import type { Client } from "./client";
import type { Seat } from "./seats";
import { until } from "./until";

interface Options {
  readonly headers?: Record<string, string>;
  readonly transport?: "websocket" | "polling";
}

const open = new Set<Follower>();

/** A client as a browser is one: it keeps a replica, and connects again when it is cut off. */
export class Follower {
  readonly socket: Socket<ServerEvents, ClientEvents>;
  readonly snapshots: TableSnapshot[] = [];
  readonly frames: Frame[] = [];
  readonly doors: Door["reason"][] = [];
  /** Every event as it came, for looking through. */
  readonly traffic: [event: string, payload: unknown][] = [];
  /** Frames that came before a snapshot, twice, or out of order. */
  readonly misplaced: number[] = [];
  presence: SeatPresence[] = [];
  replica: Replica = replicaOf({ seq: 0, records: [], entries: [] });

  constructor(client: Client, sight: Sight, { headers, transport = "websocket" }: Options = {}) {
    this.socket = io(client.server.url, {
      transports: [transport],
      auth: sight,
      extraHeaders: { cookie: client.cookie, ...headers },
      forceNew: true,
      reconnectionDelay: 50,
      reconnectionDelayMax: 200,
    });
    open.add(this);
    let hasSnapshot = false;
    this.socket.onAny((event: string, payload: unknown) => this.traffic.push([event, payload]));
    this.socket.on("disconnect", () => (hasSnapshot = false));
    this.socket.on("presence", (presence) => (this.presence = presence));
    this.socket.on("door", ({ reason }) => this.doors.push(reason));
    this.socket.on("connect_error", (error: Error & { data?: Door }) => {
      if (error.data) this.doors.push(error.data.reason);
    });
    this.socket.on("snapshot", (snapshot) => {
      hasSnapshot = true;
      this.snapshots.push(snapshot);
      this.replica = replicaOf(snapshot);
    });
    this.socket.on("frame", (frame) => {
      if (!hasSnapshot || frame.seq <= this.replica.seq) this.misplaced.push(frame.seq);
      this.frames.push(frame);
      this.replica = applyFrame(this.replica, frame);
    });
  }

  get online(): string[] {
    return this.presence.filter(({ online }) => online).map(({ seatId }) => seatId);
  }

  get records(): RecordView[] {
    return [...this.replica.records].flatMap(([kind, shelf]) =>
      [...shelf].map(([id, view]) => ({ kind, id, view })),
    );
  }

  async reaches({ seq }: { seq: number }): Promise<this> {
    await until(`commit ${seq}`, () => this.replica.seq >= seq);
    return this;
  }

  async isShown(reason: Door["reason"]): Promise<void> {
    await until(`the door "${reason}"`, () => this.doors.includes(reason));
  }

  close(): void {
    open.delete(this);
    this.socket.close();
  }
}

/** Resolves with the first snapshot in hand. */
export function follow(seat: Seat, sight: Partial<Sight> = {}): Promise<Follower> {
  return new Follower(seat.client, { campaignId: seat.campaignId, ...sight }).reaches({ seq: 1 });
}

/** For `afterEach`. */
export function closeFollowers(): void {
  for (const follower of open) follower.close();
}

export function byKey(records: readonly RecordView[]): Record<string, unknown> {
  return Object.fromEntries(records.map(({ kind, id, view }) => [`${kind}/${id}`, view]));
}

/** All that a seat sees of the log, oldest first. */
export async function wholeLog(seat: Seat, limit = 200): Promise<EntryView[]> {
  const entries: EntryView[] = [];
  let before: string | null | undefined;
  while (before !== null) {
    const page = await seat.api.log.page.query({ campaignId: seat.campaignId, before, limit });
    entries.unshift(...page.entries.map((entry) => ({ ...entry, view: entry.view })));
    before = page.next;
  }
  return entries;
}

export function said(entries: readonly { kind: string; view?: unknown }[]): string[] {
  return entries.filter(({ kind }) => kind === "chat").map(({ view }) => Object(view).text);
}
