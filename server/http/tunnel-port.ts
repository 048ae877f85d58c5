import { once } from "node:events";
import type { Server } from "node:http";
import { createServer, type Socket } from "node:net";

type Origin = () => string | null;

const tunnelled = new WeakMap<Socket, Origin>();

export interface TunnelPort {
  readonly url: string;
  close(): void;
}

/**
 * A second way into the server, on loopback, that only the tunnel program is told of. So what
 * comes through the tunnel is known by its connection, and by no header that anyone could send.
 */
export async function openTunnelPort(server: Server, origin: Origin): Promise<TunnelPort> {
  const sockets = new Set<Socket>();
  const listener = createServer({ allowHalfOpen: true, noDelay: true }, (socket) => {
    tunnelled.set(socket, origin);
    sockets.add(socket.once("close", () => sockets.delete(socket)));
    server.emit("connection", socket);
  });
  await once(listener.listen(0, "127.0.0.1"), "listening");
  const { port } = Object(listener.address());
  return {
    url: `http://127.0.0.1:${port}`,
    close() {
      listener.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}

/** The public address by which this connection came, if it came through the tunnel. */
export function tunnelOrigin(socket: Socket): string | null {
  return tunnelled.get(socket)?.() ?? null;
}
