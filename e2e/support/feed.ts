import { io, type Socket } from "socket.io-client";
import type { Client } from "./client";
import { until } from "./until";

interface Numbered {
  readonly seq: number;
}

/** One socket of a seat, with all that the server has sent on it. */
export class Feed {
  readonly events: { name: string; payload: unknown }[] = [];
  readonly snapshots: Numbered[] = [];
  readonly frames: Numbered[] = [];
  readonly socket: Socket;

  constructor(client: Client, campaignId: string, headers: Record<string, string> = {}) {
    this.socket = io(client.server.url, {
      transports: ["websocket"],
      auth: { campaignId },
      extraHeaders: { cookie: client.cookie, ...headers },
      forceNew: true,
      reconnection: false,
    });
    this.socket.onAny((name: string, payload: unknown) => this.events.push({ name, payload }));
    this.socket.on("snapshot", (snapshot) => this.snapshots.push(snapshot));
    this.socket.on("frame", (frame) => this.frames.push(frame));
  }

  /** Resolves with the first snapshot in hand, and rejects if the server turns the socket away. */
  opened(): Promise<this> {
    return new Promise((resolve, reject) => {
      this.socket.once("snapshot", () => resolve(this));
      this.socket.once("connect_error", reject);
      this.socket.once("disconnect", (reason) => reject(new Error(reason)));
    });
  }

  /** Waits for the frame or snapshot of this commit, or of a later one. */
  async reaches({ seq }: Numbered): Promise<void> {
    const latest = (): number =>
      Math.max(this.frames.at(-1)?.seq ?? 0, this.snapshots.at(-1)?.seq ?? 0);
    await until(`commit ${seq}`, () => latest() >= seq);
  }

  close(): void {
    this.socket.close();
  }
}
