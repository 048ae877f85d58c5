import { once } from "node:events";
import { connect, createServer, type Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

const BYTES_A_MS = 400 / 8;
const ONE_WAY_MS = 200;
const PACKET_BYTES = 1400;
/** A timer may be this late, and the link was not idle meanwhile. */
const SLACK_MS = 3;

/** One direction of the link, which its connections share packet by packet. */
class Lane {
  bytes = 0;
  private freeAt = 0;

  async carry(from: Socket, to: Socket): Promise<void> {
    const chunks: AsyncIterable<Buffer> = from.iterator({ destroyOnReturn: false });
    for await (const chunk of chunks) {
      for (let at = 0; at < chunk.length && !to.destroyed; at += PACKET_BYTES) {
        const packet = chunk.subarray(at, at + PACKET_BYTES);
        const start = Math.max(this.freeAt, performance.now() - SLACK_MS);
        this.freeAt = start + packet.length / BYTES_A_MS;
        this.bytes += packet.length;
        await sleep(Math.max(0, this.freeAt - performance.now()));
        setTimeout(() => to.write(packet), ONE_WAY_MS);
      }
    }
    setTimeout(() => to.end(), ONE_WAY_MS);
  }
}

/** A way to a local port at 400 kbit/s, with a 400 ms round trip. One opens each connection. */
export class SlowLink {
  private readonly up = new Lane();
  private readonly down = new Lane();
  private readonly sockets = new Set<Socket>();
  private readonly server = createServer({ allowHalfOpen: true, noDelay: true });

  async open(port: number, upstream: number): Promise<void> {
    this.server.on("connection", (near) => {
      const far = connect({
        port: upstream,
        host: "127.0.0.1",
        allowHalfOpen: true,
        noDelay: true,
      });
      const drop = (): void => [near, far].forEach((socket) => socket.destroy());
      for (const socket of [near, far]) this.sockets.add(socket.on("error", drop));
      sleep(2 * ONE_WAY_MS)
        .then(() => Promise.all([this.up.carry(near, far), this.down.carry(far, near)]))
        .catch(drop);
    });
    await once(this.server.listen(port, "127.0.0.1"), "listening");
  }

  /** In bytes, with HTTP's and WebSocket's headers, but not TCP's. */
  get received(): number {
    return this.down.bytes;
  }

  get sent(): number {
    return this.up.bytes;
  }

  /** As a phone's sleep does. */
  cut(): void {
    for (const socket of this.sockets) socket.destroy();
    this.sockets.clear();
  }

  close(): void {
    this.cut();
    this.server.close();
  }
}
