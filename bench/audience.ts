import { io, type ManagerOptions, type Socket, type SocketOptions } from "socket.io-client";

export const SEATS = 6;
const PATIENCE_MS = 30_000;

/** A table that can be timed: a yardstick's, or the real one. */
export interface TimedTable {
  /** Sends one command, and gives the milliseconds until the last seat had its frame. */
  roll(): Promise<number>;
  close(): void;
}

export function openSocket(
  url: string,
  readyEvent: "connect" | "snapshot",
  options: Partial<ManagerOptions & SocketOptions>,
): Promise<Socket> {
  const socket = io(url, {
    transports: ["websocket"],
    forceNew: true,
    reconnection: false,
    ...options,
  });
  return new Promise((resolve, reject) => {
    socket.once(readyEvent, () => resolve(socket)).once("connect_error", reject);
  });
}

type Listen = (socket: Socket, hear: (frame: { seq: number }) => void) => void;

/** The sockets of one table, which is sent one command at a time. */
export class Audience {
  /** Frames that came twice or out of order. */
  misplaced = 0;
  /** The latest frame of each seat. */
  readonly frames: { seq: number }[];
  private awaited = 0;
  private onLast: (() => void) | undefined;

  constructor(
    readonly sockets: readonly Socket[],
    listen: Listen = (socket, hear) => socket.on("frame", hear),
  ) {
    this.frames = sockets.map(() => ({ seq: 0 }));
    sockets.forEach((socket, seat) => listen(socket, (frame) => this.hear(seat, frame)));
  }

  /** The time at which the last seat gets its next frame. */
  nextFrame(): Promise<number> {
    this.awaited = this.sockets.length;
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error("A frame never came")), PATIENCE_MS);
      this.onLast = () => {
        resolve(performance.now());
        clearTimeout(timer);
      };
    });
  }

  close(): void {
    for (const socket of this.sockets) socket.close();
  }

  private hear(seat: number, frame: { seq: number }): void {
    if (frame.seq <= (this.frames[seat]?.seq ?? 0)) this.misplaced++;
    this.frames[seat] = frame;
    if (--this.awaited === 0) this.onLast?.();
  }
}
