import { once } from "node:events";
import { connect, createServer, type Socket } from "node:net";
import { freePort } from "./ports";

export interface Relay {
  readonly port: number;
  /** Which new connections are left hanging, by their first bytes. */
  stalls: (opening: string) => boolean;
  /** The connections that are open now carry nothing more, and neither end is told. */
  deafen(): void;
  close(): void;
}

/** Stands between a test's own programs on the loopback address, as a bad network would. */
export async function startRelay(to: number): Promise<Relay> {
  const sockets = new Set<Socket>();
  const keep = (socket: Socket): Socket => {
    sockets.add(socket);
    return socket.on("error", () => socket.destroy()).on("close", () => sockets.delete(socket));
  };
  const server = createServer((near) => {
    keep(near).once("data", (opening) => {
      if (relay.stalls(opening.toString("latin1"))) return;
      const far = keep(connect(to, "127.0.0.1"));
      far.write(opening);
      near.pipe(far).pipe(near);
    });
  });
  const relay: Relay = {
    port: await freePort(),
    stalls: () => false,
    deafen: () => sockets.forEach((socket) => socket.unpipe()),
    close() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
  await once(server.listen(relay.port, "127.0.0.1"), "listening");
  return relay;
}
