import { Duplex } from "node:stream";
import { MessageChannel } from "node:worker_threads";
import type { Engine } from "./engine";

/** Stands for a socket to the `pg` driver, and carries its bytes to the database's thread. */
export class Wire extends Duplex {
  private readonly channel = new MessageChannel();

  constructor(private readonly engine: Engine) {
    super();
  }

  connect(): void {
    const { port1: ours, port2: theirs } = this.channel;
    const fail = (error: Error): void => void this.destroy(error);
    ours.on("message", (bytes: Uint8Array) => {
      this.push(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
    });
    this.engine.connect(theirs).then(({ ended }) => {
      ours.once("close", () => this.destroyed || ended.then(fail));
      this.emit("connect");
    }, fail);
  }

  /** A query's messages go as one, as PGlite cannot wait for the rest of them. */
  override _writev(chunks: { chunk: Buffer }[], done: () => void): void {
    const bytes = new Uint8Array(chunks.reduce((sum, { chunk }) => sum + chunk.length, 0));
    chunks.reduce((offset, { chunk }) => offset + chunk.copy(bytes, offset), 0);
    this.channel.port1.postMessage(bytes, [bytes.buffer]);
    done();
  }

  override _read(): void {}

  override _final(done: () => void): void {
    done();
    this.destroy();
  }

  override _destroy(error: Error | null, done: (error: Error | null) => void): void {
    this.channel.port1.close();
    done(error);
  }

  // What else the driver calls on a socket.
  setNoDelay(): void {}
  ref(): void {}
  unref(): void {}
}
